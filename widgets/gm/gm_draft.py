"""What the GM has chosen at their table, besides what is on the shelf."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from rpgcore.model import Frozen

MOST_UNDO = 100
BATCH = 1_000


class Mistake(NamedTuple):
    typed: str
    why: str


@dataclass(frozen=True)
class Edits:
    """What the editor remembers besides the thing that is being edited, which is always valid."""

    # By the key of the field. The thing keeps its last good value meanwhile.
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    # For each list, the key of the item that is unfolded.
    unfolded: Mapping[str, str | None] = field(default_factory=dict)
    # The thing as it was before each change, for undo.
    past: tuple[Frozen, ...] = ()

    def without_mistakes(self, key: str) -> Self:
        """Those at this key, and under it."""
        kept = {at: one for at, one in self.mistakes.items() if not f"{at}:".startswith(f"{key}:")}
        return replace(self, mistakes=kept)

    def unfolding(self, listing: str, item: str | None) -> Self:
        return replace(self, unfolded={**self.unfolded, listing: item})


@dataclass(frozen=True)
class Trial:
    """What the GM is asking of a rehearsal."""

    # How often they would like it to work, in per cent, and for whom in a contest.
    wanted: int = 60
    favourite: str | None = None
    # How many times a conflict is to be fought.
    fights: int = BATCH
    stopped: bool = False


@dataclass(frozen=True)
class GmDraft:
    # The name, on the shelf, of the scene or the character that is open.
    in_hand: str | None = None
    tab: str = "shelf"
    edits: Edits = field(default_factory=Edits)
    trial: Trial = field(default_factory=Trial)
    # Whether the characters rest before their next scene.
    rested: bool = False
