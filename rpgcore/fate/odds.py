"""Exact odds of a single roll."""

from fractions import Fraction

from rpgcore.fate.actions import Outcome, outcome
from rpgcore.fate.dice import THROWS, WAYS_TO_THROW
from rpgcore.model import require_whole

_WAYS_TO_DIFFER = {
    gap: sum(ways * WAYS_TO_THROW.get(mine - gap, 0) for mine, ways in WAYS_TO_THROW.items())
    for gap in range(-8, 9)
}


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


def shift_odds(bonus: int, defence: int) -> dict[int, Fraction]:
    """The chance of each number of shifts, when the opposition rolls too."""
    return {gap + bonus - defence: Fraction(ways, THROWS**2) for gap, ways in _WAYS_TO_DIFFER.items()}


def opposed_odds(bonus: int, defence: int, at_least: int | None = None) -> dict[Outcome, Fraction]:
    """The four outcomes against a defence, which counts as `at_least` if it comes out lower."""
    odds = dict.fromkeys(Outcome, 0)
    for mine, my_ways in WAYS_TO_THROW.items():
        for theirs, their_ways in WAYS_TO_THROW.items():
            opposition = theirs + defence if at_least is None else max(theirs + defence, at_least)
            odds[outcome(mine + bonus, opposition)] += my_ways * their_ways
    return {result: Fraction(ways, THROWS**2) for result, ways in odds.items()}
