"""Exact odds of a single roll."""

from fractions import Fraction

from rpgcore.fate.actions import Outcome, outcome, require_whole
from rpgcore.fate.dice import THROWS, WAYS_TO_THROW


def total_odds(bonus: int) -> dict[int, Fraction]:
    """The chance of each total, from the lowest."""
    return {dice + bonus: Fraction(ways, THROWS) for dice, ways in WAYS_TO_THROW.items()}


def overcome_odds(bonus: int, difficulty: int) -> dict[Outcome, Fraction]:
    """The chance of each of the four outcomes, before any invocation.

    >>> overcome_odds(bonus=2, difficulty=2)["tie"]
    Fraction(19, 81)
    """
    require_whole(bonus=bonus, difficulty=difficulty)
    odds = dict.fromkeys(Outcome, Fraction(0))
    for total, chance in total_odds(bonus).items():
        odds[outcome(total, difficulty)] += chance
    return odds


def tie_or_better(bonus: int, difficulty: int) -> Fraction:
    return 1 - overcome_odds(bonus, difficulty)[Outcome.FAIL]
