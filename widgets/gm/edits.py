"""What the editor remembers besides the thing itself, which is always valid."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from rpgcore.model import Frozen

MOST_UNDO = 100


class Mistake(NamedTuple):
    typed: str
    why: str


class Draft(NamedTuple):
    # By the key of the field. The thing keeps its last good value meanwhile.
    mistakes: Mapping[str, Mistake] = MappingProxyType({})
    # For each list, the key of the item that is unfolded.
    unfolded: Mapping[str, str | None] = MappingProxyType({})
    past: tuple[Frozen, ...] = ()

    def without_mistakes(self, key: str) -> "Draft":
        """Those at this key, and under it."""
        kept = {at: one for at, one in self.mistakes.items() if not f"{at}:".startswith(f"{key}:")}
        return self._replace(mistakes=kept)

    def unfolding(self, listing: str, item: str | None) -> "Draft":
        return self._replace(unfolded={**self.unfolded, listing: item})
