"""Binder links to the chapters."""

import re
import subprocess
from urllib.parse import quote, urlsplit

from rpgcore.text import Language
from widgets.hosts.notebook_site import NotebookSite
from widgets.runtime.site import Place

BINDER = "https://mybinder.org"


def repository_spec(repo: str) -> str | None:
    """A repository in Binder's notation, from a web address, an SSH address or `OWNER/REPO`."""
    repo = repo.strip()
    if re.fullmatch(r"[\w-]+/[\w.-]+", repo):
        repo = f"https://github.com/{repo}"
    elif ssh := re.fullmatch(r"[\w.-]+@([\w.-]+):(.+)", repo):
        repo = f"https://{ssh[1]}/{ssh[2]}"
    elif re.match(r"\w[\w-]*(\.[\w-]+)+/", repo):
        repo = f"https://{repo}"
    try:
        parts = urlsplit(repo)
        port = f":{parts.port}" if parts.port and parts.scheme != "ssh" else ""
    except ValueError:
        return None
    # Built from the host name alone: a remote's address may hold a password, and these links are for sharing.
    host, path = (parts.hostname or "").removeprefix("www."), parts.path.strip("/")
    if parts.scheme not in ("http", "https", "ssh", "git") or not host or not path or re.search(r"\s", repo):
        return None
    if host == "github.com":
        owner, _, name = path.partition("/")
        return f"gh/{owner}/{name.partition('/')[0].removesuffix('.git')}" if name else None
    if host == "gitlab.com":
        return f"gl/{quote(path.partition('/-/')[0].removesuffix('.git'), safe='')}"
    scheme = "http" if parts.scheme == "http" else "https"
    return f"git/{quote(f'{scheme}://{parts.hostname}{port}/{path}', safe='')}"


def origin_here() -> str | None:
    """The `origin` of the git checkout in the current folder, if there is one."""
    try:
        asked = subprocess.run(["git", "remote", "get-url", "origin"], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return asked.stdout.decode(errors="replace").strip()


def binder_address(spec: str, ref: str) -> str:
    return f"{BINDER}/v2/{spec}/{quote(ref, safe='')}"


def binder_link(binder: str, language: Language, chapter: str) -> str:
    return NotebookSite().on_binder(binder, Place(chapter), language)
