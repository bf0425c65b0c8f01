"""What can be done in a plain overcome."""

from typing import Annotated, Literal

from pydantic import Field

from rpgcore.fate.dice import Throwing
from rpgcore.fate.ladder import Rating
from rpgcore.model import Id
from rpgcore.scene import Move


class Attempt(Throwing):
    move: Literal["attempt"] = "attempt"
    obstacle: Id
    bonus: Rating
    difficulty: Rating

    def __str__(self) -> str:
        return f"attempt {self.obstacle} at {self.bonus:+d} against {self.difficulty:+d}"


class PayDearly(Move):
    """Turn the failure on the table into a success at a serious cost."""

    move: Literal["pay"] = "pay"

    def __str__(self) -> str:
        return "succeed at a serious cost"


OvercomeMove = Annotated[Attempt | PayDearly, Field(discriminator="move")]
