"""What a Conflict writes in its log."""

from rpgcore.display import brief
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

    def __str__(self) -> str:
        passed, settled = f"passed: {self.passage.name.lower()}", self.state.settlement
        if self.passage is not Passage.MARGIN or settled.winner is None:
            return passed
        winner = brief(self.state.sides[settled.winner].names)
        return f"{passed}; winner {winner}; successes {settled.successes}; block {brief(settled.block)}"


class Inflicted(Event):
    who: Text
    text: Text
    death: bool


class Ended(Event):
    earning: tuple[Text, ...]
