"""A plain overcome at one moment: the last obstacle that was tried, and what came of it."""

from pydantic import Field

from rpgcore.fate.actions import Effect
from rpgcore.fate.ladder import Rating
from rpgcore.fate.rolls import Roll
from rpgcore.model import Frozen, Id
from rpgcore.text import Text


class Obstacle(Frozen):
    id: Id
    name: Text
    text: Text
    bonus: Rating
    difficulty: Rating
    told: dict[Effect, Text] = Field(default_factory=dict)


class Result(Frozen):
    obstacle: Obstacle
    roll: Roll
    effect: Effect


def can_pay(result: Result) -> bool:
    return result.effect is Effect.FAILURE
