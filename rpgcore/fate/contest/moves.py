"""Everything that can be done in a contest."""

from typing import Annotated, Literal

from pydantic import Field

from rpgcore.fate.actions import Aim
from rpgcore.fate.characters import Approach
from rpgcore.fate.dice import BLANKS, Faces, Throwing
from rpgcore.fate.moves import Compel, Invoke, Reroll, Settle, UseStunt
from rpgcore.model import Frozen, Id
from rpgcore.scene import Move
from rpgcore.text import Text


class Effort(Frozen):
    by: Id
    approach: Approach
    stunt: Id | None = None
    faces: Faces = BLANKS


class RollExchange(Move):
    """One effort from everyone who hasn't forfeited, in the order of the cast."""

    move: Literal["exchange"] = "exchange"
    efforts: tuple[Effort, ...]

    @property
    def throws(self) -> int:
        return len(self.efforts)


class Accept(Move):
    """Everyone passes. `text` is how the leader took the lead or, on a tie, the twist."""

    move: Literal["accept"] = "accept"
    text: Text


class Prepare(Throwing):
    """Try to create an advantage before the exchange is rolled."""

    move: Literal["prepare"] = "prepare"
    by: Id
    approach: Approach
    aim: Aim = Aim.NEW
    aspect: str | None = None
    stunt: Id | None = None


class AllowAdvantages(Move):
    move: Literal["advantages"] = "advantages"
    allowed: bool


ContestMove = Annotated[
    RollExchange | Accept | Prepare | Settle | Invoke | Reroll | Compel | UseStunt | AllowAdvantages,
    Field(discriminator="move"),
]
