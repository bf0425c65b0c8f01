"""The addresses of the web edition, which is a folder of static files."""

import re
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import quote, urljoin, urlsplit

from rpgcore.phrases import LANGUAGES
from widgets.runtime.site import Link, PagedSite, Picture, Place

THIS_COMPUTER = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


@dataclass(frozen=True)
class WebSite(PagedSite):
    # The address of the whole folder, with a slash at its end.
    root: str = ""

    def href(self, place: Place) -> str:
        return f"{quote(place.chapter)}.html" + (f"#{place.anchor}" if place.anchor else "")

    def src(self, picture: Picture) -> str:
        return f"../pictures/{picture.name}.svg"

    def link(self, place: Place, language: str) -> Link:
        is_public = urlsplit(self.root).hostname not in THIS_COMPUTER
        url = f"{self.root}{language}/{self.href(place)}"
        return Link(url, "site" if is_public else "preview", reaches_phones=is_public)

    def opened_at(self, home: str | None) -> Self:
        return replace(self, root=urljoin(home, "..")) if home else self

    @property
    def turns_pages(self) -> bool:
        return True

    @property
    def forgets_saves(self) -> bool:
        return False


def site_root(typed: str) -> str:
    """The address of a web edition's folder, from that of any of its pages. It keeps no password or query."""
    parts = urlsplit(typed.strip() if "://" in typed else f"https://{typed.strip()}")
    host = parts.netloc.rpartition("@")[2]
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"([\w.-]+|\[[\w:]+\])(:\d+)?", host):
        raise ValueError(f"{typed!r} is not the address of a web site")
    folder = re.sub(rf"(/({'|'.join(LANGUAGES)}))?/[^/]*\.html$", "", parts.path).rstrip("/")
    return f"{parts.scheme}://{host}{quote(folder, safe='/%~')}/"
