"""The odds of a Conflict: counted for two sides, and sampled for more."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from rpgcore.lornan.judges import Leader, Twins, Victories
from rpgcore.lornan.passages import Block, leader, settle_by
from rpgcore.lornan.pools import Pool, has_pair
from rpgcore.lornan.sweep import sweep
from rpgcore.lornan.variants import Reading
from rpgcore.sampling import margin_of_error
from rpgcore.work import Work, part

SAMPLES = 10_000

# The winner, their successes, and the block.
Result: TypeAlias = tuple[int | None, int, Block | None]
STALEMATE: Result = (None, 0, None)
T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Odds(NamedTuple, Generic[T]):
    chances: dict[T, Fraction]
    # None when every roll was counted.
    samples: int | None = None

    def of(self, what: T) -> Fraction:
        return self.chances.get(what, Fraction(0))

    def error(self, what: T) -> float:
        return 0 if self.samples is None else margin_of_error(self.of(what), self.samples)

    def by(self, kind: Callable[[T], U]) -> "Odds[U]":
        merged: defaultdict[U, Fraction] = defaultdict(Fraction)
        for what, chance in self.chances.items():
            merged[kind(what)] += chance
        return Odds(dict(merged), self.samples)


def results(pools: Sequence[Pool], reading: Reading) -> Work[Odds[Result]]:
    def result(rolled: list[list[int]]) -> Result:
        settled = settle_by(rolled, reading)
        return settled.winner, settled.successes, settled.block

    if len(pools) > 2:
        return (yield from _sample(pools, result, SAMPLES))
    judge = Victories(reading)
    chances: defaultdict[Result, Fraction] = defaultdict(Fraction)
    for winner in (0, 1):
        counted = yield from part(sweep(pools[winner], pools[1 - winner], judge), winner, 2)
        for (tally, successes), chance in counted.items():
            if successes:
                chances[winner, successes, Block(tally.margin or Block.INTENT)] += chance
    won = dict(sorted(chances.items()))
    stalemate = 1 - sum(won.values(), Fraction(0))
    return Odds(won | {STALEMATE: stalemate} if stalemate else won)


def winners(pools: Sequence[Pool], reading: Reading, samples: int = SAMPLES) -> Work[Odds[int | None]]:
    """Much quicker than `results`, when nothing else is wanted."""
    if len(pools) > 2:
        return (yield from _sample(pools, lambda rolled: leader(rolled, reading.elision), samples))
    counted = yield from sweep(pools[0], pools[1], Leader(reading))
    return Odds({side: chance for (side, _), chance in counted.items()})


def scale_odds(won: Odds[int | None], side: int, reading: Reading) -> Odds[bool]:
    """Whether a side that survives earns a Scale, given the odds of each winner."""
    return Odds({True: Fraction(1)}) if reading.earns_a_scale(won=False) else won.by(lambda one: one == side)


def elisions(pools: Sequence[Pool]) -> Work[Odds[bool]]:
    """Whether any dice are elided. No switch changes that, only how many."""

    def has_twins(rolled: list[list[int]]) -> bool:
        held = [result for side in rolled for result in set(side)]
        return len(set(held)) < len(held)

    if len(pools) > 2:
        return (yield from _sample(pools, has_twins, SAMPLES))
    counted = yield from sweep(pools[0], pools[1], Twins())
    return Odds({found: chance for (found, _), chance in counted.items()})


def _sample(pools: Sequence[Pool], read: Callable[[list[list[int]]], T], samples: int) -> Work[Odds[T]]:
    # Seeded, so that one question always gets one answer.
    chance = random.Random(0)
    hands = [(list(one.results), one.dice, [face + one.modifier for face in one.thrown]) for one in pools]

    def rolled() -> Iterator[list[int]]:
        for possible, size, thrown in hands:
            *dice, lucky = chance.choices(possible, k=size + 1)
            dice = thrown or dice
            yield [*dice, lucky] if has_pair(dice) else dice

    seen: Counter[T] = Counter()
    for done in range(samples):
        seen[read(list(rolled()))] += 1
        if done % 50 == 0:
            yield done / samples
    return Odds({what: Fraction(times, samples) for what, times in seen.items()}, samples)
