"""Everything that can be done in a conflict."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Field

from rpgcore.fate.actions import Aim
from rpgcore.fate.characters import Approach
from rpgcore.fate.conflict.fighters import Nature
from rpgcore.fate.dice import Faces, Throwing
from rpgcore.fate.harm import Consequence
from rpgcore.fate.ladder import Rating
from rpgcore.fate.moves import Compel, Invoke, Reroll, Settle, UseStunt
from rpgcore.fate.setup import USUAL_DIFFICULTY
from rpgcore.model import Frozen, Id
from rpgcore.scene import Move
from rpgcore.text import Text


class Deed(StrEnum):
    ATTACK = auto()
    ADVANTAGE = auto()
    OVERCOME = auto()
    MOVE = auto()
    BLOCK = auto()
    DEFEND = auto()
    HELP = auto()
    PASS = auto()


class Act(Move):
    """The turn's action. One that takes dice is only declared, so that others can still react."""

    move: Literal["act"] = "act"
    by: Id
    deed: Deed
    approach: Approach = Approach.CAREFUL
    stunt: Id | None = None
    # Whoever is attacked, helped, or opposing.
    target: Id | None = None
    means: Text | None = None
    # The kind of advantage.
    aim: Aim = Aim.NEW
    # What it is about: an aspect to build on or remove, a border to block or clear, a zone to reach.
    aspect: str | None = None
    border: Id | None = None
    zone: Id | None = None
    # When nobody opposes, and no border sets one.
    difficulty: Rating = USUAL_DIFFICULTY


class Step(Move):
    """The free move of one zone, before or after the action."""

    move: Literal["step"] = "step"
    by: Id
    zone: Id


class StepIn(Move):
    """Defend for an ally, and take the result."""

    move: Literal["step_in"] = "step_in"
    by: Id


class Defence(Frozen):
    approach: Approach
    stunt: Id | None = None
    faces: Faces


class Throw(Throwing):
    """The dice for the declared action, and for whoever defends."""

    move: Literal["throw"] = "throw"
    defence: Defence | None = None

    @property
    def throws(self) -> int:
        return 2 if self.defence else 1


class Absorb(Move):
    move: Literal["absorb"] = "absorb"
    box: int | None = None
    consequences: tuple[Consequence, ...] = ()


class TakeOut(Move):
    """The hit isn't absorbed. `text` is the attacker's account."""

    move: Literal["take_out"] = "take_out"
    text: Text


class Concede(Move):
    move: Literal["concede"] = "concede"
    by: Id
    text: Text


class AddAspect(Move):
    move: Literal["aspect"] = "aspect"
    name: Text


class SetBorder(Move):
    """The GM blocks or clears a border, with no one's action."""

    move: Literal["border"] = "border"
    border: Id
    blocked: bool


class GoEarlier(Move):
    """The GM puts a character ahead of the one they are tied with."""

    move: Literal["earlier"] = "earlier"
    who: Id


class SetNature(Move):
    move: Literal["nature"] = "nature"
    nature: Nature


class SetOption(Move):
    move: Literal["option"] = "option"
    option: Literal["npcs_together", "long_range"]
    on: bool


class Automate(Move):
    move: Literal["automate"] = "automate"
    side: Id
    on: bool


Setting = AddAspect | SetBorder | GoEarlier | SetNature | SetOption | Automate
Fighting = Act | Step | StepIn | Throw | Invoke | Reroll | Settle | Absorb | TakeOut | Concede
ConflictMove = Annotated[Fighting | Compel | UseStunt | Setting, Field(discriminator="move")]
