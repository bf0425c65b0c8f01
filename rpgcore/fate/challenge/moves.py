"""Everything that a player or the GM can do in a challenge."""

from typing import Annotated, Literal

from pydantic import Field

from rpgcore.fate.actions import Aim, Effect
from rpgcore.fate.challenge.parts import Stage
from rpgcore.fate.characters import Approach
from rpgcore.fate.dice import Throwing
from rpgcore.fate.ladder import Rating
from rpgcore.model import Id, Text
from rpgcore.scene import Move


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


class Invoke(Move):
    """+2 to the roll on the table, from whoever rolled it or from an ally."""

    move: Literal["invoke"] = "invoke"
    by: Id
    aspect: str
    free: bool = False


class Reroll(Throwing):
    move: Literal["reroll"] = "reroll"
    aspect: str
    free: bool = False


class Oppose(Move):
    """The GM invokes for +2 to the difficulty."""

    move: Literal["oppose"] = "oppose"
    aspect: str
    free: bool = False


class Settle(Move):
    """Let the roll stand. `text` names the cost, boost or aspect, where the effect brings one."""

    move: Literal["settle"] = "settle"
    effect: Effect
    text: Text | None = None


class Compel(Move):
    move: Literal["compel"] = "compel"
    who: Id
    aspect: str
    text: Text
    accepted: bool


class UseStunt(Move):
    move: Literal["stunt"] = "stunt"
    by: Id
    stunt: Id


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


Invocation = Invoke | Reroll | Oppose
StageEdit = AddStage | ChangeStage | Reveal | Hide | Drop
ChallengeMove = Annotated[
    Act | Invocation | Settle | Compel | UseStunt | StageEdit | SetLimits | End, Field(discriminator="move")
]
