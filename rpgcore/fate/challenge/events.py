"""What happens in a challenge, besides its rolls."""

from typing import Literal

from rpgcore.model import Text
from rpgcore.rules import Event

Edit = Literal["added", "changed", "revealed", "hidden", "dropped"]


class AspectRemoved(Event):
    aspect: Text


class Compelled(Event):
    who: Text
    aspect: Text
    text: Text
    accepted: bool


class StuntUsed(Event):
    who: Text
    stunt: Text
    text: Text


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
