"""A task and its target, and what it takes to beat one."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from rpgcore.model import Frozen, Id
from rpgcore.text import Text

TARGETS = range(41)


Target = Annotated[int, Field(ge=TARGETS[0], le=TARGETS[-1])]


def beats(total: int, target: int) -> bool:
    return total > target


def action_odds(bonus: int, target: int, faces: int) -> Fraction:
    return Fraction(sum(beats(face + bonus, target) for face in range(1, faces + 1)), faces)


def needs_a_conflict(*, opposed: bool, life_at_risk: bool) -> bool:
    return opposed or life_at_risk


class Task(Frozen):
    id: Id
    name: Text
    text: Text
    target: Target
    # The Intent to suggest.
    intent: Id
    success: Text
    failure: Text
