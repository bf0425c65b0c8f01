"""Four Fate dice: their faces, and how to read real ones."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Annotated, Literal, Self

from pydantic import Field

from rpgcore.dice import Handful, RealThrow, ThrownFaces
from rpgcore.rules import IllegalMove, Rule
from rpgcore.scene import Move

Face = Literal[-1, 0, 1]
Faces = Annotated[tuple[Face, ...], Field(min_length=4, max_length=4)]

DICE = 4
FACES: tuple[Face, ...] = (-1, 0, 1)
BLANKS: Faces = (0, 0, 0, 0)
WAYS_TO_THROW: dict[int, int] = dict(sorted(Counter(map(sum, product(FACES, repeat=DICE))).items()))
THROWS = sum(WAYS_TO_THROW.values())

_SYMBOLS: dict[str, Face] = {"+": 1, "+1": 1, "1": 1, "-": -1, "-1": -1, "0": 0, "o": 0, "_": 0}
_PIPS: dict[str, Face] = {"1": -1, "2": -1, "3": 0, "4": 0, "5": 1, "6": 1}
_DASHES = str.maketrans("−–—", "---")


class Throwing(Move):
    """A move that throws the four dice."""

    faces: Faces

    @property
    def throws(self) -> int:
        return 1

    @property
    def dice(self) -> tuple[ThrownFaces, ...]:
        return (self.faces,)

    def with_dice(self, throws: Sequence[ThrownFaces]) -> Self:
        return self.but(faces=throws[0])


def in_marks(faces: Faces) -> str:
    return "".join("-0+"[face + 1] for face in faces)


def handfuls_for(move: Move) -> list[Handful]:
    return [Handful(DICE, FACES, read_faces, after) for after in range(move.throws)]


def read_faces(typed: RealThrow) -> Faces:
    """Read "+ - 0 +", "+1 -1 0 +1", or four ordinary dice such as "6 1 3 5". Numbers are -1, 0 and 1."""
    if not isinstance(typed, str):
        if len(typed) != DICE or any(face not in FACES for face in typed):
            raise IllegalMove("dice_unreadable", Rule.DICE_ORDINARY)
        return tuple(FACES[FACES.index(face)] for face in typed)
    marks = re.findall(r"[+-]1|[^\s,;]", typed.lower().translate(_DASHES))
    if marks == ["1"] * DICE:
        # Four pluses as numbers, four minuses as pips.
        raise IllegalMove("dice_ambiguous", Rule.DICE_ORDINARY)
    for meaning in (_PIPS, _SYMBOLS):
        if len(marks) == DICE and all(mark in meaning for mark in marks):
            return tuple(meaning[mark] for mark in marks)
    raise IllegalMove("dice_unreadable", Rule.DICE_ORDINARY)
