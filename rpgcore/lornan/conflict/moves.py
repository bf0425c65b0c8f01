"""What people can do in a Conflict."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field

from rpgcore.dice import ThrownFaces
from rpgcore.display import aside, quoted
from rpgcore.lornan.characters import Character
from rpgcore.lornan.pools import MOST_DICE, Face, Modifier
from rpgcore.lornan.variants import Reading
from rpgcore.model import Frozen, Id
from rpgcore.scene import Aside, Move
from rpgcore.text import Text


class Switch(Aside):
    move: Literal["switch"] = "switch"
    reading: Reading

    def __str__(self) -> str:
        return f"read the rules another way: {self.reading}"


class Join(Aside):
    move: Literal["join"] = "join"
    who: Character

    def __str__(self) -> str:
        return f"{self.who.id} joins"


class Leave(Aside):
    move: Literal["leave"] = "leave"
    who: Id

    def __str__(self) -> str:
        return f"{self.who} leaves"


class Call(Move):
    """Call the Conflict, with the Stake that everyone agreed."""

    move: Literal["call"] = "call"
    by: Id
    stake: Text
    deadly: bool = False

    def __str__(self) -> str:
        return f"{self.by} calls the Conflict{aside(self.deadly and 'deadly')}{quoted(self.stake)}"


class Choice(Frozen):
    """Who rolls for a side, and with what. An event has no Intent or Element to choose."""

    by: Id
    intent: Id | None = None
    element: Id | None = None


class Choose(Move):
    move: Literal["choose"] = "choose"
    choices: tuple[Choice, ...]

    def __str__(self) -> str:
        return "choose: " + ", ".join(f"{one.by}{aside(one.intent, one.element)}" for one in self.choices)


class TypeModifier(Aside):
    move: Literal["modifier"] = "modifier"
    side: Id
    modifier: Modifier

    def __str__(self) -> str:
        return f"{self.side} takes the modifier {self.modifier:+d}"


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

    @property
    def dice(self) -> tuple[ThrownFaces, ...]:
        return ((*self.faces, self.lucky) if self.lucky else self.faces,)

    def with_dice(self, throws: Sequence[ThrownFaces]) -> Self:
        """A die beyond those of the pool is the lucky one."""
        pool = len(self.faces)
        return self.but(faces=throws[0][:pool], lucky=next(iter(throws[0][pool:]), None))

    def __str__(self) -> str:
        return f"{self.side} throws"


class SetDie(Aside):
    """Change a die by hand. Dice count from 0, and the one after the last is the lucky die."""

    move: Literal["set"] = "set"
    side: Id
    die: Annotated[int, Field(ge=0, le=MOST_DICE)]
    face: Face

    @property
    def dice(self) -> tuple[ThrownFaces, ...]:
        return ((self.face,),)

    def with_dice(self, throws: Sequence[ThrownFaces]) -> Self:
        return self.but(face=throws[0][0])

    def __str__(self) -> str:
        return f"set die {self.die} of {self.side}"


class Pass(Move):
    """Go through the next passage."""

    move: Literal["passage"] = "passage"

    def __str__(self) -> str:
        return "go through the next passage"


class Inflict(Move):
    move: Literal["inflict"] = "inflict"
    on: Id
    text: Text
    death: bool = False

    def __str__(self) -> str:
        return f"{self.on} {'dies' if self.death else 'suffers a Consequence'}"


class End(Move):
    move: Literal["end"] = "end"

    def __str__(self) -> str:
        return "end the Conflict"


ConflictMove = Annotated[
    Switch | Join | Leave | Call | Choose | TypeModifier | Throw | SetDie | Pass | Inflict | End,
    Field(discriminator="move"),
]
