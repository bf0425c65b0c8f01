"""Dice that a seed makes repeatable."""

import random
import secrets
from collections.abc import Sequence

# Small enough to pass through JavaScript's numbers unchanged.
SEEDS = 2**48


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


def throw(seed: int, number: int, dice: int, faces: Sequence[int]) -> tuple[int, ...]:
    """The throw with this number in a game: always the same, whatever else was played or undone."""
    chance = random.Random(f"{seed}:{number}")
    # random() is the one method whose sequence Python keeps from version to version.
    return tuple(faces[int(chance.random() * len(faces))] for _ in range(dice))
