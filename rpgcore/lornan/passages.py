"""The passages that settle a Conflict once every die is down: elision, the winner, and the margin."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from rpgcore.lornan.variants import Elision, Margin, Reading, Successes


class Block(IntEnum):
    """Where the loser's act is stopped, on the IIEE scale."""

    EFFECT = 1
    EXECUTION = 2
    INITIATION = 3
    INTENT = 4

    def __repr__(self) -> str:
        return f"Block.{self.name}"


class Defeat(NamedTuple):
    """The winner against one loser. A rank is a place in the line-up of survivors, from 0 for the highest."""

    loser: int
    successful_ranks: tuple[int, ...]
    # The differences that are summed, by rank. Empty when the loser has no survivors.
    differences: dict[int, int]

    @property
    def successes(self) -> int:
        return len(self.successful_ranks)

    @property
    def margin(self) -> int | None:
        return sum(self.differences.values()) or None

    @property
    def block(self) -> Block:
        return Block(min(self.margin or Block.INTENT, Block.INTENT))


class Settlement(NamedTuple):
    # Each side's results that are left after elision, from the highest.
    survivors: tuple[tuple[int, ...], ...]
    winner: int | None
    # The best loser comes first, and gives the headline.
    defeats: tuple[Defeat, ...]

    @property
    def successes(self) -> int:
        return self.defeats[0].successes if self.defeats else 0

    @property
    def margin(self) -> int | None:
        return self.defeats[0].margin if self.defeats else None

    @property
    def block(self) -> Block | None:
        return self.defeats[0].block if self.defeats else None

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in ("winner", "successes", "margin", "block"))
        return f"Settlement({', '.join(shown)})"


def copies_left(held: int, opposed: int, elision: Elision) -> int:
    """Of the copies of one result that a side holds, those that outlast the most that another side holds."""
    return 0 if opposed and elision is Elision.ALL_COPIES else max(0, held - opposed)


def elide(results: Sequence[Sequence[int]], elision: Elision) -> tuple[tuple[int, ...], ...]:
    def survivors(side: int) -> tuple[int, ...]:
        own, others = results[side], [*results[:side], *results[side + 1 :]]
        left: list[int] = []
        for result in sorted(set(own), reverse=True):
            opposed = max([other.count(result) for other in others])
            left += [result] * copies_left(own.count(result), opposed, elision)
        return tuple(left)

    return tuple(map(survivors, range(len(results))))


def leader(results: Sequence[Sequence[int]], elision: Elision) -> int | None:
    """The side with the highest result that survives. It looks no lower, so it is quicker than `elide`."""
    for result in sorted(set().union(*results), reverse=True):
        held = [side.count(result) for side in results]
        *_, opposed, most = sorted(held)
        if copies_left(most, opposed, elision):
            return held.index(most)
    return None


def settle_by(results: Sequence[Sequence[int]], reading: Reading) -> Settlement:
    survivors = elide(results, reading.elision)
    # No result survives on two sides, so only sides with nothing left can tie.
    winner, *losers = sorted(range(len(survivors)), key=survivors.__getitem__, reverse=True)
    if not survivors[winner]:
        return Settlement(survivors, None, ())
    defeats = (_defeat(survivors[winner], loser, survivors[loser], reading) for loser in losers)
    return Settlement(survivors, winner, tuple(defeats))


def _defeat(winning: Sequence[int], loser: int, losing: Sequence[int], reading: Reading) -> Defeat:
    def succeeds(rank: int) -> bool:
        to_beat = rank if reading.successes is Successes.BY_RANK else 0
        return to_beat >= len(losing) or winning[rank] > losing[to_beat]

    successes = tuple(filter(succeeds, range(len(winning))))
    counted = successes[:1] if reading.margin is Margin.TOP_PAIR else successes
    return Defeat(loser, successes, {at: winning[at] - losing[at] for at in counted if at < len(losing)})
