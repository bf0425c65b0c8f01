"""The chapters of each edition, as found on disk."""

import json
from pathlib import Path
from typing import NamedTuple

from rpgcore.text import Language
from widgets.hosts.notebook_site import NotebookSite
from widgets.runtime.site import Place
from widgets.runtime.wording import Wording

BOOK = Path(__file__).parent
COVER = "index"


class Chapter(NamedTuple):
    name: str
    title: str

    @property
    def number(self) -> int | None:
        prefix = self.name.partition("-")[0]
        return int(prefix) if prefix.isdecimal() else None


def chapters(language: Language) -> list[Chapter]:
    """The cover, then the rest by file name."""
    paths = sorted((BOOK / language).glob("*.ipynb"), key=lambda path: (path.stem != COVER, path.stem))
    return [
        Chapter(path.stem, json.loads(path.read_bytes())["metadata"].get("title", path.stem))
        for path in paths
    ]


def route(language: Language, name: str, folder: str = "") -> str:
    return NotebookSite().route(Place(name), language, folder)


def shell_wording(language: str) -> Wording:
    return Wording(language, BOOK / "words")
