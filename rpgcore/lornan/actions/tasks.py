"""A task and its target, and what it takes to beat one."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from rpgcore.model import Frozen, Id
from rpgcore.rules import Rule
from rpgcore.text import Text

TARGETS = range(41)


Target = Annotated[int, Field(ge=TARGETS[0], le=TARGETS[-1])]


def beats(total: int, target: int) -> bool:
    return total > target


def action_odds(bonus: int, target: int, faces: int) -> Fraction:
    return Fraction(sum(beats(face + bonus, target) for face in range(1, faces + 1)), faces)


def needs_a_conflict(*, opposed: bool, life_at_risk: bool) -> tuple[bool, Rule]:
    """Whether a situation is a Conflict and not an Action, and the rule that decides it."""
    rule = Rule.LORNAN_RISK if life_at_risk else Rule.LORNAN_CONFLICT if opposed else Rule.LORNAN_ACTION
    return opposed or life_at_risk, rule


class Task(Frozen):
    id: Id
    name: Text
    text: Text
    target: Target
    # The Intent to suggest.
    intent: Id
    success: Text
    failure: Text
