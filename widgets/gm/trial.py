"""Where the rehearsal of the scene in hand has got to."""

from typing import Any, NamedTuple

from rpgcore.rehearsal import Rehearsal
from widgets.parts.table import Table

BATCH = 1_000


class Trial(NamedTuple):
    # How often the GM would like it to work, in per cent, and for whom in a contest.
    wanted: int = 60
    favourite: str | None = None
    # A conflict as it is now and as it was before a change, and how many fights each is to have.
    now: Rehearsal | None = None
    before: Rehearsal | None = None
    fights: int = BATCH
    stopped: bool = False
    replay: Table[Any, Any] | None = None
