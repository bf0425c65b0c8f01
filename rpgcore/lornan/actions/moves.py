"""The one move of an Action."""

from typing import Literal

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
