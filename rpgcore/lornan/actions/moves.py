"""The one move of an Action."""

from collections.abc import Sequence
from typing import Literal, Self

from rpgcore.dice import ThrownFaces
from rpgcore.display import aside
from rpgcore.lornan.actions.tasks import Target
from rpgcore.lornan.pools import Face, Modifier
from rpgcore.lornan.variants import Reading
from rpgcore.model import Id
from rpgcore.scene import Move


class Attempt(Move):
    move: Literal["attempt"] = "attempt"
    task: Id
    intent: Id
    element: Id
    target: Target
    reading: Reading
    typed: Modifier | None = None
    face: Face

    @property
    def throws(self) -> int:
        return 1

    @property
    def dice(self) -> tuple[ThrownFaces, ...]:
        return ((self.face,),)

    def with_dice(self, throws: Sequence[ThrownFaces]) -> Self:
        return self.but(face=throws[0][0])

    def __str__(self) -> str:
        return f"attempt {self.task} against {self.target}{aside(self.intent, self.element)}"
