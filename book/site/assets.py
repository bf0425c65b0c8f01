"""The site's scripts, styles, fonts and Python. Each is named after its contents, so none is ever stale."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from book.chapters import BOOK
from book.pages.dialogs import rule_cards
from book.site.runtime import Package
from rpgcore.phrases import LANGUAGES
from widgets.hosts import assets
from widgets.hosts.web_site import WebSite

STATIC = Path(__file__).with_name("static")
TEMPLATE = BOOK / "share" / "voila" / "templates" / "rulebook"
FONTS = assets.package_folder("fontpkg_crimson_pro")
# These two aren't modules of the page: one goes into the HTML, and the other at the top of the site.
FIRST_SCRIPT, SERVICE_WORKER = "first.js", "service-worker.js"
STYLES = ("book.css", "marks.css", "boxes.css", "cover.css", "lesson-pages.css", "dialogs.css")


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name} {len(data)} ".encode() + data)
    return digest.hexdigest()[:12]


class Assets:
    def __init__(self, about_pyodide: object) -> None:
        self.about_pyodide = about_pyodide
        self.files: dict[str, bytes] = {}
        # Where each file is in the site, by its plain name.
        self.paths: dict[str, str] = {}

    def add(self, files: Mapping[str, bytes]) -> None:
        """Files that are added together share a folder, so they can import each other."""
        folder = f"assets/{fingerprint(files)}"
        for name, data in files.items():
            self.paths[name] = path = f"{folder}/{name}"
            self.files[path] = data


def page_modules() -> dict[str, str]:
    own = (path for path in sorted(STATIC.glob("*.js")) if path.name not in (FIRST_SCRIPT, SERVICE_WORKER))
    around_chapters = (TEMPLATE / "static" / name for name in ("book.js", "dialogs.js", "origins.js"))
    shared = {name.removeprefix("./"): source for name, source in assets.scripts().items()}
    return shared | {path.name: _text(path) for path in (*own, *around_chapters)}


def pictures() -> dict[str, bytes]:
    """The tables name these as they draw, so their addresses can't depend on their contents."""
    paths = sorted(assets.PICTURES.rglob("*.svg"))
    return {path.relative_to(assets.STATIC).as_posix(): path.read_bytes() for path in paths}


def gather_assets(runtime: Mapping[str, Package], packs: Mapping[str, bytes]) -> Assets:
    pyodide = runtime["pyodide"]
    site = Assets(json.loads(pyodide.member("pyodide-lock.json"))["info"])
    for name, data in packs.items():
        site.add({f"{name}.pack": data})
    # Not every host knows that .mjs is a script.
    site.add({f"{name}.js": pyodide.member(f"{name}.mjs") for name in ("pyodide", "pyodide.asm")})
    site.add({"plotly.js": runtime["plotly.js-basic-dist-min"].member("plotly-basic.min.js")})
    site.add({name: source.encode() for name, source in page_modules().items()})
    site.add({path.name: path.read_bytes() for path in (TEMPLATE / "static/die.svg", *STATIC.glob("*.png"))})

    def font(found: re.Match[str]) -> str:
        name = f"{found[1].partition('%')[0]}.ttf"
        site.add({name: (FONTS / "files" / unquote(found[1])).read_bytes()})
        return f"../../{site.paths[name]}"

    book = re.sub(r'\.\./\.\./\.\./labextensions/([^"]+)', font, _text(TEMPLATE / "static" / "book.css"))
    around_tables = (_text(TEMPLATE / "static" / name) for name in STYLES[1:])
    styles = [book, *around_tables, assets.styles(), _text(STATIC / "site.css")]
    site.add({"book.css": "\n".join(styles).encode()})
    for language in LANGUAGES:
        cards = json.dumps(rule_cards(language, WebSite()), ensure_ascii=False)
        site.add({f"cards-{language}.json": cards.encode()})
    return site


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
