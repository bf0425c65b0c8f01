"""How games, moves, events and characters print, and how they draw themselves in a notebook.

This is for people who write Python, so it is in English and uses the ids that they would type.
"""

from collections.abc import Iterable
from enum import Enum

from rpgcore.text import Translations, in_language, shorten

LONGEST_QUOTE = 48

Rows = Iterable[tuple[str, str]]

_CARD = "border:1px solid #998c74;border-radius:8px;padding:8px 12px;margin:4px 0;width:fit-content"
_CELL = "text-align:left;vertical-align:top;padding:2px 12px 2px 0"


class Printable:
    """Prints as the one line that its `__str__` gives. A notebook draws that line as a card."""

    def __repr__(self) -> str:
        return f"<{self}>"

    def details(self) -> Rows:
        """The labelled rows under the line, on its card."""
        return ()

    def _repr_html_(self) -> str:
        from html import escape  # it is slow to import, and only a notebook draws these

        rows = "".join(
            f'<tr><th style="{_CELL}">{escape(label)}</th><td style="{_CELL}">{escape(value)}</td></tr>'
            for label, value in self.details()
        )
        table = f"<table>{rows}</table>" if rows else ""
        return f'<div style="{_CARD}"><b>{escape(str(self))}</b>{table}</div>'


def brief(value: object) -> str:
    """Any value in a few words: a text is cut to fit a line, and a thing that has a name goes by it."""
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, str | Translations):
        return shorten(" ".join(in_language(value).split()), LONGEST_QUOTE)
    if isinstance(value, tuple):
        return ", ".join(map(brief, value))
    return brief(value.name) if hasattr(value, "name") else str(value)


def quoted(text: object) -> str:
    """Words to add at the end of a line, if there are any."""
    return "" if text is None else f": “{brief(text)}”"


def aside(*notes: object) -> str:
    """The notes that aren't empty, in brackets."""
    listed = ", ".join(brief(note) for note in notes if note)
    return f" ({listed})" if listed else ""
