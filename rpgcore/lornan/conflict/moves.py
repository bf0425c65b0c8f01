"""What people can do in a Conflict."""

from typing import Annotated, Literal

from pydantic import Field

from rpgcore.lornan.characters import Character
from rpgcore.lornan.pools import MOST_DICE, Face, Modifier
from rpgcore.lornan.variants import Reading
from rpgcore.model import Frozen, Id
from rpgcore.scene import Move
from rpgcore.text import Text


class Switch(Move):
    move: Literal["switch"] = "switch"
    reading: Reading


class Join(Move):
    move: Literal["join"] = "join"
    who: Character


class Leave(Move):
    move: Literal["leave"] = "leave"
    who: Id


class Call(Move):
    """Call the Conflict, with the Stake that everyone agreed."""

    move: Literal["call"] = "call"
    by: Id
    stake: Text
    deadly: bool = False


class Choice(Frozen):
    """Who rolls for a side, and with what. An event has no Intent or Element to choose."""

    by: Id
    intent: Id | None = None
    element: Id | None = None


class Choose(Move):
    move: Literal["choose"] = "choose"
    choices: tuple[Choice, ...]


class TypeModifier(Move):
    move: Literal["modifier"] = "modifier"
    side: Id
    modifier: Modifier


class Throw(Move):
    move: Literal["throw"] = "throw"
    side: Id
    act: Text
    faces: tuple[Face, ...] = Field(max_length=MOST_DICE)
    # Kept aside, and counted only while there is a pair. Real dice leave it out until it is due.
    lucky: Face | None = None

    @property
    def throws(self) -> int:
        return 1


class SetDie(Move):
    """Change a die by hand. Dice count from 0, and the one after the last is the lucky die."""

    move: Literal["set"] = "set"
    side: Id
    die: Annotated[int, Field(ge=0, le=MOST_DICE)]
    face: Face


class Pass(Move):
    """Go through the next passage."""

    move: Literal["passage"] = "passage"


class Inflict(Move):
    move: Literal["inflict"] = "inflict"
    on: Id
    text: Text
    death: bool = False


class End(Move):
    move: Literal["end"] = "end"


ConflictMove = Annotated[
    Switch | Join | Leave | Call | Choose | TypeModifier | Throw | SetDie | Pass | Inflict | End,
    Field(discriminator="move"),
]
