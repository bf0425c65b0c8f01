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


class State(Frozen):
    # The obstacles that nobody has rolled for yet.
    untried: tuple[str, ...]
    last: Result | None = None

    @property
    def ended(self) -> bool:
        """It is over once every obstacle has been tried, although each can be tried again."""
        return not self.untried

    @property
    def can_pay(self) -> bool:
        return self.last is not None and self.last.effect is Effect.FAILURE
