"""Who scores in an exchange, and who is likely to win."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb, prod

from rpgcore.fate.actions import STYLE_SHIFTS, Outcome, outcome
from rpgcore.fate.dice import THROWS, WAYS_TO_THROW
from rpgcore.model import require_whole

TO_WIN = 3
_VICTORIES = {Outcome.FAIL: 0, Outcome.TIE: 0, Outcome.SUCCESS: 1, Outcome.STYLE: 2}


def score_exchange(totals: Iterable[int]) -> tuple[int, ...]:
    """The victories that each total wins: one for the highest, two if it beats the runner-up by 3 or more.

    >>> score_exchange([5, 2, 1])
    (2, 0, 0)
    """
    totals = _for_each_side("total", totals)
    best, runner_up = sorted(totals, reverse=True)[:2]
    return tuple(_VICTORIES[outcome(total, runner_up)] if total == best else 0 for total in totals)


def contest_odds(bonuses: Iterable[int], scores: Iterable[int] | None = None) -> tuple[Fraction, ...]:
    """Each side's exact chance to win from these scores, if nobody invokes.

    >>> [round(float(chance), 3) for chance in contest_odds([3, 2])]
    [0.818, 0.182]
    """
    bonuses = _for_each_side("bonus", bonuses)
    scores = [0] * len(bonuses) if scores is None else list(scores)
    if len(scores) != len(bonuses):
        raise ValueError(f"there are {len(bonuses)} bonuses but {len(scores)} scores")
    for score in _for_each_side("score", scores):
        if not 0 <= score <= TO_WIN + 1:
            raise ValueError(f"a score runs from 0 to {TO_WIN + 1}, not {score}")
    if winners := sum(score >= TO_WIN for score in scores):
        if winners > 1:
            raise ValueError(f"only one side can have reached {TO_WIN} victories")
        return tuple(Fraction(score >= TO_WIN) for score in scores)
    return _odds_from(tuple(bonuses), tuple(scores))


# A chart asks again for every earlier exchange at each redraw.
@lru_cache(maxsize=512)
def _odds_from(bonuses: tuple[int, ...], scores: tuple[int, ...]) -> tuple[Fraction, ...]:
    # A tie changes nothing, so only exchanges that score are counted. Each side's own scoring exchanges form
    # a run; a contest is the winner's run, shuffled together with a run short of three from every other side.
    ways = [_ways_to_score(side, bonuses) for side in range(len(bonuses))]
    scoring = sum(map(sum, ways))
    runs = [_runs(one, two, TO_WIN - score) for (one, two), score in zip(ways, scores, strict=True)]
    odds = []
    for side, (_, shuffled) in enumerate(runs):
        for other, (short, _) in enumerate(runs):
            if other != side:
                shuffled = _shuffle(shuffled, short)
        odds.append(
            sum((Fraction(count, scoring ** (n + 1)) for n, count in enumerate(shuffled)), Fraction())
        )
    return tuple(odds)


def odds_after_forfeits(
    bonuses: Sequence[int], scores: Sequence[int], rolling: Sequence[int]
) -> tuple[Fraction, ...]:
    """The same, when only the sides at these places roll in the next exchange."""
    if len(rolling) == len(bonuses):
        return contest_odds(bonuses, scores)
    rivals, odds, tie = [bonuses[side] for side in rolling], [Fraction()] * len(bonuses), Fraction(1)
    for at, side in enumerate(rolling):
        for won, ways in enumerate(_ways_to_score(at, rivals) if len(rivals) > 1 else (THROWS, 0), 1):
            chance = Fraction(ways, THROWS ** len(rivals))
            then = contest_odds(
                bonuses, [score + won * (other == side) for other, score in enumerate(scores)]
            )
            odds, tie = [so_far + chance * one for so_far, one in zip(odds, then, strict=True)], tie - chance
    return tuple(so_far + tie * one for so_far, one in zip(odds, contest_odds(bonuses, scores), strict=True))


def _for_each_side(what: str, numbers: Iterable[int]) -> list[int]:
    numbers = list(numbers)
    if len(numbers) < 2:
        raise ValueError(f"a contest needs at least two sides, not {len(numbers)}")
    for number in numbers:
        require_whole(**{f"a {what}": number})
    return list(map(int, numbers))  # a NumPy integer would overflow


def _ways_to_score(side: int, bonuses: Sequence[int]) -> tuple[int, int]:
    """Of all the throws of one exchange, those that give this side one victory, and two."""

    def leading_by(lead: int) -> int:
        def at_most(dice: int) -> int:
            return sum(ways for total, ways in WAYS_TO_THROW.items() if total <= dice)

        gaps = [bonuses[side] - bonus - lead for other, bonus in enumerate(bonuses) if other != side]
        return sum(ways * prod(at_most(dice + gap) for gap in gaps) for dice, ways in WAYS_TO_THROW.items())

    with_style = leading_by(STYLE_SHIFTS)
    return leading_by(1) - with_style, with_style


def _runs(one: int, two: int, needed: int) -> tuple[list[int], list[int]]:
    """By length: the ways to stay short of `needed`, and the ways to do so and then reach it at the next."""
    short, winning, gained = [], [], {0: 1}
    while gained:
        short.append(sum(gained.values()))
        winning.append(0)
        after: dict[int, int] = {}
        for victories, count in gained.items():
            for more, ways in ((1, one), (2, two)):
                if victories + more >= needed:
                    winning[-1] += count * ways
                else:
                    after[victories + more] = after.get(victories + more, 0) + count * ways
        gained = after
    return short, winning


def _shuffle(first: Sequence[int], second: Sequence[int]) -> list[int]:
    """By length: the ways to interleave a run of each kind."""
    both = [0] * (len(first) + len(second) - 1)
    for n, these in enumerate(first):
        for m, those in enumerate(second):
            both[n + m] += comb(n + m, n) * these * those
    return both
