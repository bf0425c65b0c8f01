"""The `rulebook` command."""

import argparse
import difflib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from book.chapters import chapters, shell_wording
from book.check import check
from book.server.binder import binder_address, binder_link, origin_here, repository_spec
from book.server.launch import DEFAULT_PORT, LOOPBACK, MOST_PAGES, CannotLaunch, Launch, address, claim
from rpgcore.phrases import LANGUAGES
from rpgcore.text import FALLBACK, Language
from widgets.hosts.notebook_site import BINDER_VARIABLE, NETWORK_VARIABLE, SITE_VARIABLE
from widgets.hosts.web_site import WebSite, site_root
from widgets.runtime.site import Place
from widgets.runtime.wording import Wording

FLAGS = {
    None: ("port", "host", "max_pages", "no_browser", "repo", "ref", "site"),
    "links": ("repo", "ref", "site"),
    "check": (),
    "build": ("url",),
}
EVERY_FLAG = (*FLAGS[None], "url")
VOCABULARY = (
    *filter(None, FLAGS),
    "--lang",
    "--help",
    *("--" + name.replace("_", "-") for name in EVERY_FLAG),
)


class BadUsage(Exception):
    """Its message is for the reader."""


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An ASCII terminal can't show every accent, but what is saved to a file must keep them.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    w = shell_wording(_speaking(words))
    try:
        options = _parse(words, w)
        if options.command == "links":
            _print_links(options, w)
        elif options.command == "check":
            return check(Path(options.file), w)
        elif options.command == "build":
            from book.site.build import build  # its templates are slow to import

            return build(Path(options.file), options.url, w)
        else:
            _serve(options, w)
    except BadUsage as error:
        print(f"rulebook: {error}\n{w('cli.see_help')}", file=sys.stderr)
        return 2
    except CannotLaunch as error:
        print(f"rulebook: {error}", file=sys.stderr)
        return 1
    return 0


def _speaking(words: Sequence[str]) -> Language:
    """The language of the command's own messages: `--lang`, or else the system's."""
    line = " ".join(words).lower().replace("=", " ") + " "
    for language in LANGUAGES:
        if f"--lang {language} " in line:
            return language
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return system[:2] if system[:2] in LANGUAGES else FALLBACK


def _parse(words: Sequence[str], w: Wording) -> argparse.Namespace:
    # argparse's own errors are English only, so values are checked here, after it.
    parser = argparse.ArgumentParser(
        "rulebook", description=w("help.about"), allow_abbrev=False, exit_on_error=False
    )
    parser.add_argument("command", nargs="?", metavar="build|links|check", help=w("help.links"))
    parser.add_argument("file", nargs="?", metavar="DIR|FILE", help=w("help.file"))
    parser.add_argument("--port", metavar="N", help=w("help.port", port=DEFAULT_PORT))
    parser.add_argument("--host", metavar="ADDR", help=w("help.host", host=LOOPBACK))
    parser.add_argument("--max-pages", metavar="N", help=w("help.max_pages", most=MOST_PAGES))
    parser.add_argument("--no-browser", action="store_true", default=None, help=w("help.no_browser"))
    parser.add_argument("--lang", metavar="|".join(LANGUAGES), type=str.lower, help=w("help.lang"))
    parser.add_argument("--repo", metavar="URL", help=w("help.repo"))
    parser.add_argument("--ref", metavar="REF", help=w("help.ref"))
    parser.add_argument("--site", metavar="URL", help=w("help.site"))
    parser.add_argument("--url", metavar="URL", help=w("help.url"))
    try:
        options, unknown = parser.parse_known_intermixed_args(words)
    except argparse.ArgumentError as error:
        flag = error.argument_name or ""
        raise BadUsage(
            w("cli.no_value" if flag == "--no-browser" else "cli.needs_value", flag=flag)
        ) from None
    unknown += [options.command] * (options.command not in FLAGS)
    unknown += [options.file] * bool(options.file and options.command not in ("check", "build"))
    if unknown:
        word = unknown[0]
        near = difflib.get_close_matches(word.partition("=")[0], VOCABULARY, n=1, cutoff=0.7)
        raise BadUsage(w("cli.unknown", word=word) + (" " + w("cli.near", word=near[0]) if near else ""))
    for name in EVERY_FLAG:
        if getattr(options, name) is not None and name not in FLAGS[options.command]:
            command = f"rulebook {options.command or ''}".strip()
            raise BadUsage(w("cli.not_for", flag="--" + name.replace("_", "-"), command=command))
    if options.command in ("check", "build") and not options.file:
        raise BadUsage(w("cli.no_file" if options.command == "check" else "cli.no_folder"))
    for name in ("site", "url"):
        if (typed := getattr(options, name)) is not None:
            try:
                setattr(options, name, site_root(typed))
            except ValueError:
                raise BadUsage(w("cli.bad_address", flag=f"--{name}", value=typed)) from None
    if options.lang not in (None, *LANGUAGES):
        raise BadUsage(
            w("cli.bad_language", value=options.lang, others=", ".join(LANGUAGES[:-1]), last=LANGUAGES[-1])
        )
    return options


def _serve(options: argparse.Namespace, w: Wording) -> None:
    def number(name: str, usual: int, most: int) -> int:
        asked = getattr(options, name)
        if asked is not None and not (asked.isdecimal() and len(asked) <= 5 and 1 <= int(asked) <= most):
            raise BadUsage(w(f"cli.bad_{name}", value=asked, most=most))
        return usual if asked is None else int(asked)

    host, port = options.host or LOOPBACK, number("port", DEFAULT_PORT, 65535)
    most_pages = number("max_pages", MOST_PAGES, 1000)
    binder = _binder(options, w) if options.repo or options.ref else None
    launch = Launch(
        claim(host, port, w),
        address(host, port),
        w.language,
        options.lang,
        not options.no_browser,
        most_pages,
    )
    # For the kernels, which make the links that readers send.
    addresses = {BINDER_VARIABLE: binder, NETWORK_VARIABLE: launch.network_url, SITE_VARIABLE: options.site}
    for name, value in addresses.items():
        if value:
            os.environ[name] = value

    from book.server.standalone import serve

    serve(launch)


def _binder(options: argparse.Namespace, w: Wording) -> str:
    spec = repository_spec(options.repo or origin_here() or "")
    if spec is None:
        raise BadUsage(w("cli.bad_repo" if options.repo else "cli.no_repo"))
    return binder_address(spec, options.ref or "HEAD")


def _print_links(options: argparse.Namespace, w: Wording) -> None:
    binder = None if options.site else _binder(options, w)
    for language in [options.lang] if options.lang else LANGUAGES:
        for chapter in chapters(language):
            if binder:
                link = binder_link(binder, language, chapter.name)
            else:
                link = WebSite(options.site).link(Place(chapter.name), language).url
            print(f"{language}/{chapter.name:<20} {link}")
