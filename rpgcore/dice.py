"""The dice that a move asks for, and dice that a seed makes repeatable."""

import random
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

# Small enough to pass through JavaScript's numbers unchanged.
SEEDS = 2**48

# What each die of one throw shows.
ThrownFaces: TypeAlias = tuple[int, ...]
# A throw of real dice: as someone typed it, or as numbers.
RealThrow: TypeAlias = str | Sequence[int]


class Handful(NamedTuple):
    """The dice for one throw. A move has one handful for each character who rolls in it."""

    size: int
    faces: Sequence[int]
    # Reads a throw of real dice, or raises IllegalMove.
    read: Callable[[RealThrow], ThrownFaces]
    # How many throws come before this one, counting from the game's next.
    after: int = 0


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


def throw(seed: int, number: int, dice: int, faces: Sequence[int]) -> ThrownFaces:
    """The throw with this number in a game: always the same, whatever else was played or undone."""
    chance = random.Random(f"{seed}:{number}")
    # random() is the one method whose sequence Python keeps from version to version.
    return tuple(faces[int(chance.random() * len(faces))] for _ in range(dice))
