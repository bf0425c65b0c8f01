"""Everything that a player or the GM can do in a challenge."""

from typing import Annotated, Literal

from pydantic import Field

from rpgcore.fate.actions import Aim
from rpgcore.fate.challenge.stages import Stage
from rpgcore.fate.characters import Approach
from rpgcore.fate.dice import Throwing
from rpgcore.fate.ladder import Rating
from rpgcore.fate.moves import Compel, Invocation, Settle, UseStunt
from rpgcore.model import Id
from rpgcore.scene import Move
from rpgcore.text import Text


class Act(Throwing):
    """Roll for a stage: to overcome it, or to create an advantage before it."""

    move: Literal["act"] = "act"
    stage: Id
    by: Id
    approach: Approach
    aim: Aim = Aim.OVERCOME
    # The aspect to build on, when the aim is a known one.
    aspect: str | None = None
    stunt: Id | None = None
    helpers: tuple[Id, ...] = ()


class AddStage(Move):
    move: Literal["add"] = "add"
    stage: Stage


class ChangeStage(Move):
    move: Literal["change"] = "change"
    stage: Id
    name: Text
    difficulty: Rating
    advantage_difficulty: Rating


class Reveal(Move):
    move: Literal["reveal"] = "reveal"
    stage: Id


class Hide(Move):
    move: Literal["hide"] = "hide"
    stage: Id


class Drop(Move):
    move: Literal["drop"] = "drop"
    stage: Id


class SetLimits(Move):
    """Lift, or put back, the limits on advantages and helpers."""

    move: Literal["limits"] = "limits"
    lifted: bool


class End(Move):
    move: Literal["end"] = "end"


StageEdit = AddStage | ChangeStage | Reveal | Hide | Drop
ChallengeMove = Annotated[
    Act | Invocation | Settle | Compel | UseStunt | StageEdit | SetLimits | End, Field(discriminator="move")
]
