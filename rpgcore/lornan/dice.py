"""Numbered dice: thrown by the book, or read from the table."""

import re
from collections.abc import Sequence

from rpgcore import dice
from rpgcore.rules import IllegalMove, Rule


def throw(seed: int, number: int, count: int, die: int) -> tuple[int, ...]:
    return dice.throw(seed, number, count, range(1, die + 1))


def require_faces(faces: Sequence[int], count: int, die: int) -> None:
    if len(faces) != count:
        raise IllegalMove("dice_count", Rule.LORNAN_POOL, n=count, got=len(faces))
    if not all(1 <= face <= die for face in faces):
        raise IllegalMove("no_such_face", Rule.LORNAN_DIE, die=die)


def read_faces(typed: str, count: int, die: int) -> tuple[int, ...]:
    """Read "14 3 7" or "14, 3, 7". A phone's number pad may offer only a point to part them."""
    marks = re.findall(
        r"[^\s,;/]+", typed.replace(".", " ") if re.fullmatch(r"[\d.]+", typed.strip()) else typed
    )
    if not all(mark.isdecimal() and len(mark) <= 3 for mark in marks):
        raise IllegalMove("no_such_face", Rule.LORNAN_DIE, die=die)
    # Most d10s show 0 for ten.
    faces = tuple(10 if (int(mark), die) == (0, 10) else int(mark) for mark in marks)
    require_faces(faces, count, die)
    return faces
