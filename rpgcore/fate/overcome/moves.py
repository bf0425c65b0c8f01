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


class PayDearly(Move):
    """Turn the failure on the table into a success at a serious cost."""

    move: Literal["pay"] = "pay"


OvercomeMove = Annotated[Attempt | PayDearly, Field(discriminator="move")]
