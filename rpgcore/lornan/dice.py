"""Numbered dice: how many a move needs, and how to read real ones."""

import re
from collections.abc import Sequence

from rpgcore.dice import Handful, RealThrow, ThrownFaces
from rpgcore.model import require_whole
from rpgcore.rules import IllegalMove, Rule
from rpgcore.typed_dice import taken_apart


def handful(dice: int, die: int, *, with_lucky: bool = False, after: int = 0) -> Handful:
    """The book throws a pool's lucky die with it. Real dice may leave that one out until it is due."""

    def read(real: RealThrow) -> ThrownFaces:
        if isinstance(real, str):
            return read_faces(real, dice, die)
        require_whole(**{f"die {at}": face for at, face in enumerate(real, 1)})
        require_faces(real, dice + (with_lucky and len(real) == dice + 1), die)
        return tuple(map(int, real))

    return Handful(dice + with_lucky, range(1, die + 1), read, after)


def require_faces(faces: Sequence[int], count: int, die: int) -> None:
    if len(faces) != count:
        raise IllegalMove("dice_count", Rule.LORNAN_POOL, n=count, got=len(faces))
    if not all(1 <= face <= die for face in faces):
        raise IllegalMove("no_such_face", Rule.LORNAN_DIE, die=die)


def read_faces(typed: str, count: int, die: int) -> tuple[int, ...]:
    """Read "14 3 7", "14, 3, 7" or "[14][3][7]". A phone's number pad may offer only a point to part them."""
    throw = taken_apart(typed)
    if not throw.agrees(count, str(die)):
        raise IllegalMove("other_dice", Rule.LORNAN_POOL, n=count, die=die)
    if throw.outside:
        raise IllegalMove("dice_outside", Rule.LORNAN_POOL, found=throw.outside[:20])
    numbers = " ".join(throw.groups)
    # "14+3" may be a die and its modifier, unless the throw says how many dice it has.
    numbers = numbers.replace("+", " ") if throw.dice else numbers
    marks = re.findall(
        r"[^\s,;/|]+", numbers.replace(".", " ") if re.fullmatch(r"[\d.]+", numbers) else numbers
    )
    if not all(mark.isdecimal() and len(mark) <= 3 for mark in marks):
        raise IllegalMove("no_such_face", Rule.LORNAN_DIE, die=die)
    # Most d10s show 0 for ten.
    faces = tuple(10 if (int(mark), die) == (0, 10) else int(mark) for mark in marks)
    require_faces(faces, count, die)
    if throw.total is not None and throw.total != sum(faces):
        raise IllegalMove("dice_total", Rule.LORNAN_POOL, total=throw.total, shown=sum(faces))
    return faces
