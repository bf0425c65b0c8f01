"""Where the book is. A view names a place in the book, and the site turns it into an address."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Self


class Place(NamedTuple):
    chapter: str
    # A rule's id, a section's, or a packed scene.
    anchor: str = ""


class Picture(NamedTuple):
    # Its path in `static/pictures`, without the ending.
    name: str


class Link(NamedTuple):
    """An address to send to someone else."""

    url: str
    # Who will be able to open it. It ends the key of the phrase that tells the reader so.
    reach: str
    reaches_phones: bool
    may_be_refused: bool = False


class Site(ABC):
    @abstractmethod
    def href(self, place: Place) -> str:
        """The address of a place, as seen from a chapter in the same language."""

    @abstractmethod
    def src(self, picture: Picture) -> str:
        """The address of a picture, as seen from a chapter."""

    @abstractmethod
    def link(self, place: Place, language: str) -> Link:
        """An address that leads to a place from outside the book."""

    @abstractmethod
    def opened_at(self, home: str | None) -> Self:
        """The same site, now that the browser has said which folder the reader's page is in."""

    @property
    @abstractmethod
    def turns_pages(self) -> bool:
        """Whether a view can take the reader to another chapter."""

    @property
    @abstractmethod
    def forgets_saves(self) -> bool:
        """Whether the next visit is likely to find the browser's saves gone."""


class PagedSite(Site):
    """A site with a folder of chapters for each language."""

    def edition(self, place: Place, language: str) -> str:
        """The address of a place in another language, as seen from a chapter."""
        return f"../{language}/{self.href(place)}"


def on_gm_table(packed: str) -> Place:
    """The place that opens a scene which has been packed for a link."""
    return Place("07-gm-table", packed)
