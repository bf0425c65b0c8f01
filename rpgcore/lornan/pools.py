"""How an Intent becomes dice and a modifier."""

from collections.abc import Sequence
from fractions import Fraction
from math import perm
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from rpgcore.lornan.variants import DICE, Modifiers, Reading

RATINGS = range(1, 41)
MODIFIERS = range(-20, 21)
SIDES = range(2, 9)
POINTS_PER_DIE = 4
# What a new Intent starts at.
USUAL_RATING = 12
MOST_DICE = RATINGS[-1] // POINTS_PER_DIE

Rating = Annotated[int, Field(ge=RATINGS[0], le=RATINGS[-1])]
Modifier = Annotated[int, Field(ge=MODIFIERS[0], le=MODIFIERS[-1])]
Face = Annotated[int, Field(ge=1, le=max(DICE))]


def modifier(rating: int, reading: Reading, typed: int | None = None) -> int:
    if reading.modifiers is Modifiers.TYPED and typed is not None:
        return typed
    return (rating - 10) // 2


def dice_for(rating: int) -> int:
    return max(1, rating // POINTS_PER_DIE)


def earns_no_die(rating: int) -> bool:
    """Whether the one die of this rating is only the least that anyone rolls."""
    return rating < POINTS_PER_DIE


def next_die_at(rating: int) -> int:
    """The lowest rating with one more die than this has. From the top rating, it is that one."""
    return next((one for one in RATINGS if dice_for(one) > dice_for(rating)), RATINGS[-1])


def pairs(faces: Sequence[int]) -> list[int]:
    """Which dice show the same face as another. Any at all bring one lucky die."""
    return [at for at, face in enumerate(faces) if faces.count(face) > 1]


def has_pair(faces: Sequence[int]) -> bool:
    return len(set(faces)) < len(faces)


class Pool(NamedTuple):
    dice: int
    modifier: int
    faces: int
    # What its dice show, once they have been thrown. A lucky die is still to come.
    thrown: tuple[int, ...] = ()

    @classmethod
    def of(cls, rating: int, reading: Reading, typed: int | None = None) -> Self:
        return cls(dice_for(rating), modifier(rating, reading, typed), reading.die)

    @property
    def results(self) -> range:
        return range(1 + self.modifier, self.faces + 1 + self.modifier)

    @property
    def most_dice(self) -> int:
        """With the lucky die, which a pool of one can never earn. It is also the most successes."""
        return self.dice + (self.dice > 1)

    @property
    def luck_odds(self) -> Fraction:
        return 1 - Fraction(perm(self.faces, self.dice), self.faces**self.dice)
