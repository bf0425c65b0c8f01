"""What the lab is asked: the sides, and one reading or two."""

from collections.abc import Sequence
from typing import NamedTuple

from rpgcore.lornan.pools import Pool
from rpgcore.lornan.variants import Elision, Margin, Reading, Successes


class Contender(NamedTuple):
    rating: int
    typed: int | None = None


class Bench(NamedTuple):
    sides: tuple[Contender, ...]
    readings: tuple[Reading, ...]
    # The second reading, while it isn't being compared.
    spare: Reading | None = None

    def pools(self, reading: Reading) -> tuple[Pool, ...]:
        return tuple(Pool.of(side.rating, reading, side.typed) for side in self.sides)

    def with_side(self, at: int, side: Contender) -> "Bench":
        return self._replace(sides=(*self.sides[:at], side, *self.sides[at + 1 :]))

    def with_reading(self, at: int, reading: Reading) -> "Bench":
        return self._replace(readings=(*self.readings[:at], reading, *self.readings[at + 1 :]))


def _bench(ratings: Sequence[int], *others: Reading) -> Bench:
    return Bench(tuple(map(Contender, ratings)), (Reading(), *others))


EXPERIMENTS = {
    "even": _bench([12, 12]),
    "die": _bench([12, 12], Reading(die=6)),
    "point": _bench([15, 16]),
    "copies": Bench((Contender(24),) * 2, (Reading(die=6), Reading(die=6, elision=Elision.ALL_COPIES))),
    "ranks": _bench([20, 20], Reading(successes=Successes.BY_RANK)),
    "top": _bench([12, 12], Reading(margin=Margin.TOP_PAIR)),
    "three": _bench([16, 14, 12]),
}
