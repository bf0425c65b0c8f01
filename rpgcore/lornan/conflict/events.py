"""What a Conflict writes in its log."""

from rpgcore.lornan.conflict.state import Passage, Side, State
from rpgcore.lornan.variants import Reading
from rpgcore.rules import Event
from rpgcore.text import Text


class Switched(Event):
    before: Reading
    after: Reading


class Joined(Event):
    who: Text
    joined: bool


class Called(Event):
    who: Text
    stake: Text
    deadly: bool


class Chose(Event):
    side: Side
    reading: Reading


class Typed(Event):
    who: tuple[Text, ...]
    modifier: int


class Threw(Event):
    side: Side
    reading: Reading


class DieSet(Event):
    who: Text
    # None for a lucky die that is thrown only now.
    before: int | None
    after: int


class Passed(Event):
    passage: Passage
    state: State


class Inflicted(Event):
    who: Text
    text: Text
    death: bool


class Ended(Event):
    earning: tuple[Text, ...]
