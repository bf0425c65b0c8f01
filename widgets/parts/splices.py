"""Sends a long save as the part of it that has changed. `static/splices.js` makes it whole again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Self

from widgets.runtime.view import Message

# A shorter text is sent as it is.
LONG = 50_000
_CHUNK = 1024
_numbers = count(1)


@dataclass(frozen=True)
class Splices:
    # Whether the page has said that it takes them.
    is_wanted: bool = False
    # The last long text that was sent under each name, and its number.
    sent: Mapping[str, tuple[int, str]] = field(default_factory=dict)

    @classmethod
    def for_page(cls, opening: Message) -> Self:
        return cls(opening.get("takes_splices") is True)

    def without(self, name: str) -> Self:
        return replace(self, sent={other: one for other, one in self.sent.items() if other != name})

    def sending(self, name: str, text: str | None) -> tuple[Self, str | Message | None]:
        """A splice keeps the `head` and the `tail` of the text numbered `of`, and has what goes between."""
        if not self.is_wanted or text is None or len(text) < LONG:
            return self.without(name) if name in self.sent else self, text
        of, old = self.sent.get(name, (None, ""))
        head, tail = _shared_ends(old, text)
        end, number = len(text) - tail, next(_numbers)
        kept = {"head": _length_in_javascript(text[:head]), "tail": _length_in_javascript(text[end:])}
        splice = {"number": number, "of": of, "between": text[head:end], **kept}
        return replace(self, sent={**self.sent, name: (number, text)}), splice


def _shared_ends(old: str, new: str) -> tuple[int, int]:
    """How much of each end is the same, in whole chunks. The two never overlap."""
    most, head, tail = min(len(old), len(new)) - _CHUNK, 0, 0
    while head <= most and old.startswith(new[head : head + _CHUNK], head):
        head += _CHUNK
    while head + tail <= most and old.endswith(new[-tail - _CHUNK : len(new) - tail], 0, len(old) - tail):
        tail += _CHUNK
    return head, tail


def _length_in_javascript(text: str) -> int:
    """An emoji counts as two there."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
