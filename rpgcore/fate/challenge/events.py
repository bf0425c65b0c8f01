"""What happens in a challenge, besides its rolls."""

from typing import Literal

from rpgcore.rules import Event
from rpgcore.text import Text

Edit = Literal["added", "changed", "revealed", "hidden", "dropped"]


class StageEdited(Event):
    """`secret` means that it happened behind the GM's screen."""

    edit: Edit
    stage: str
    name: Text
    difficulty: int
    secret: bool


class LimitsSet(Event):
    lifted: bool


class Ended(Event):
    done: int
    failed: int
