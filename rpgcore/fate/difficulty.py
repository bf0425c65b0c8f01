"""From how often something should work, back to the number that makes it so."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import prod

from rpgcore.fate.contest.scoring import contest_odds
from rpgcore.fate.ladder import RATING_LIMIT
from rpgcore.fate.odds import tie_or_better

# Four dice can't bridge a wider gap.
SWING = 5


def _closest(
    numbers: Iterable[int], odds: Callable[[int], Fraction], wanted: Fraction
) -> tuple[int, Fraction]:
    return min(((number, odds(number)) for number in numbers), key=lambda pair: abs(pair[1] - wanted))


def _around(bonus: int) -> list[int]:
    near = range(max(-RATING_LIMIT, bonus - SWING), min(RATING_LIMIT, bonus + SWING) + 1)
    return sorted(near or [RATING_LIMIT if bonus > 0 else -RATING_LIMIT], key=lambda one: abs(one - bonus))


def difficulty_for(bonus: int, wanted: Fraction) -> tuple[int, Fraction]:
    """The difficulty whose chance of a tie or better is closest, and that chance."""
    return _closest(_around(bonus), lambda difficulty: tie_or_better(bonus, difficulty), wanted)


def shift_for(
    rolls: list[tuple[int, int]], wanted: Fraction, otherwise: Fraction = Fraction(1)
) -> tuple[int, Fraction]:
    """What to add to every difficulty, for the closest chance that all these rolls succeed.

    Each roll is a bonus and a difficulty. `otherwise` is the chance of whatever else must succeed too.
    """
    shifts = (
        one
        for one in sorted(range(-RATING_LIMIT, RATING_LIMIT + 1), key=abs)
        if all(abs(difficulty + one) <= RATING_LIMIT for _, difficulty in rolls)
    )
    return _closest(
        shifts,
        lambda shift: prod(
            (tie_or_better(bonus, difficulty + shift) for bonus, difficulty in rolls), start=otherwise
        ),
        wanted,
    )


def npcs_for(bonuses: Sequence[int | None], winner: int, wanted: Fraction) -> tuple[int, Fraction]:
    """The bonus to give every side that has None, for the closest chance that this side wins a contest."""

    def odds(theirs: int) -> Fraction:
        return contest_odds(theirs if one is None else one for one in bonuses)[winner]

    return _closest(_around(max(one for one in bonuses if one is not None)), odds, wanted)
