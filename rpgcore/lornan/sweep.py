"""Counts every roll of two pools without listing them.

It goes down the results from the highest, and branches on how many dice of each pool show that result.
Rolls that a `Judge` can't tell apart are merged, and those that it is sure of are set aside.

Rolls are counted by a polynomial, whose term k is the number with k successes. The terms lie side by side
in one integer, so that merging is a sum and gaining successes is a shift.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from math import comb
from typing import Protocol, TypeAlias, TypeVar

from rpgcore.lornan.pools import Pool, has_pair
from rpgcore.work import Work

Opinion = TypeVar("Opinion", bound=Hashable)

# The part of a pool placed so far: `dice * REPEATS + repeats`, where a repeat is a die that shows the same
# as an earlier one. The lucky die cares only whether there are none, one, or more.
Hand: TypeAlias = int
REPEATS = 3
# How many rolls have led to each hand of the first pool, and then of the second.
Rolls: TypeAlias = defaultdict[Hand, defaultdict[Hand, int]]


class Judge(Protocol[Opinion]):
    opening: Opinion

    def sees(self, opinion: Opinion, first: int, second: int) -> tuple[Opinion, int] | None:
        """So many dice of each pool show the next result: the new opinion, and the successes gained.

        None leaves these rolls out of the count.
        """

    def is_sure(self, opinion: Opinion) -> bool:
        """Whether no lower die can change it, or add a success."""


class Hands:
    """The ways of placing one pool, lucky die included."""

    def __init__(self, pool: Pool) -> None:
        self.dice, self.faces, self.results = pool.dice, pool.faces, pool.results
        self.total: int = self.faces ** (self.dice + 1) * (self.dice + 1)
        self.steps, self.endings = cache(self._steps), cache(self._endings)

    def _steps(self, result: int, hand: Hand) -> list[tuple[int, Hand, int]]:
        """Each number of dice that could show this result, with the hand that it makes and its ways."""
        placed, repeats = divmod(hand, REPEATS)
        steps = []
        for shown in range(self.dice + 2 - placed if result in self.results else 1):
            then = (placed + shown) * REPEATS + min(repeats + max(0, shown - 1), REPEATS - 1)
            if self.endings(result, then):
                steps.append((shown, then, comb(placed + shown, shown)))
        return steps

    def _endings(self, result: int, hand: Hand) -> int:
        """The weight of all the ways to finish a hand with dice below this result."""
        if result > self.results[0]:
            below = result - 1
            return sum(ways * self.endings(below, then) for _, then, ways in self.steps(below, hand))
        placed, repeats = divmod(hand, REPEATS)
        if placed == self.dice:  # no lucky die, so no pair
            return 0 if repeats else self.faces * (self.dice + 1)
        # Any of the dice may be the lucky one, so long as the rest still hold a pair.
        return (0, self.dice - 1, self.dice + 1)[repeats] if placed > self.dice else 0


class ThrownHands(Hands):
    """A pool whose dice are on the table. Its hand is 1 once any lucky die has been placed, and else 0."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        self.shown = Counter(face + pool.modifier for face in pool.thrown)
        self.is_lucky = has_pair(pool.thrown)
        self.total = pool.faces if self.is_lucky else 1

    def _steps(self, result: int, hand: Hand) -> list[tuple[int, Hand, int]]:
        may_fall = self.is_lucky and hand == 0 and result in self.results
        return [(self.shown[result], hand, 1), *[(self.shown[result] + 1, 1, 1)] * may_fall]

    def _endings(self, result: int, hand: Hand) -> int:
        return sum(one < result for one in self.results) if self.is_lucky and hand == 0 else 1


def sweep(first: Pool, second: Pool, judge: Judge[Opinion]) -> Work[dict[tuple[Opinion, int], Fraction]]:
    """The chance of each final opinion and number of successes."""
    ours, theirs = (ThrownHands(pool) if pool.thrown else Hands(pool) for pool in (first, second))
    total = ours.total * theirs.total
    term = total.bit_length()
    ends = (*first.results, *second.results)
    results = range(max(ends), min(ends) - 1, -1)

    @cache
    def replies(opinion: Opinion, shown: int) -> list[tuple[Opinion, int] | None]:
        return [judge.sees(opinion, shown, answered) for answered in range(second.dice + 2)]

    undecided = {judge.opening: _no_rolls()}
    undecided[judge.opening][0][0] = 1
    decided: Counter[Opinion] = Counter()
    for done, result in enumerate(results):
        ahead: defaultdict[Opinion, Rolls] = defaultdict(_no_rolls)
        their_steps = [theirs.steps(result, hand) for hand in range((second.dice + 2) * REPEATS)]
        for opinion, rolls in undecided.items():
            for (shown, our_hand), counts in _place(ours, result, rolls).items():
                goes_to = [to and (ahead[to[0]][our_hand], to[1] * term) for to in replies(opinion, shown)]
                for their_hand, count in counts.items():
                    for answered, then, ways in their_steps[their_hand]:
                        if to := goes_to[answered]:
                            to[0][then] += count * ways << to[1]
            yield done / len(results)
        undecided = {}
        for opinion, rolls in ahead.items():
            if judge.is_sure(opinion) or result == results[-1]:
                decided[opinion] += _finished(ours, theirs, result, rolls)
            elif any(rolls.values()):
                undecided[opinion] = rolls
    return {
        (opinion, successes): Fraction(count, total)
        for opinion, terms in decided.items()
        for successes in range(first.dice + 2)
        if (count := (terms >> successes * term) % (1 << term))
    }


def _no_rolls() -> Rolls:
    return defaultdict(lambda: defaultdict(int))


def _place(ours: Hands, result: int, rolls: Rolls) -> dict[tuple[int, Hand], dict[Hand, int]]:
    """The first pool's dice for this result. Merging here spares work when the second pool places its own."""
    placed: defaultdict[tuple[int, Hand], dict[Hand, int]] = defaultdict(lambda: defaultdict(int))
    for our_hand, counts in rolls.items():
        for shown, then, ways in ours.steps(result, our_hand) if counts else ():
            merged = placed[shown, then]
            for their_hand, count in counts.items():
                merged[their_hand] += count * ways
    return placed


def _finished(ours: Hands, theirs: Hands, result: int, rolls: Rolls) -> int:
    return sum(
        ours.endings(result, our_hand) * sum(n * theirs.endings(result, hand) for hand, n in counts.items())
        for our_hand, counts in rolls.items()
    )
