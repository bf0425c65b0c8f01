"""What happens in a conflict."""

from rpgcore.display import aside, brief
from rpgcore.fate.actions import Effect
from rpgcore.fate.conflict.moves import Setting
from rpgcore.fate.harm import Consequence
from rpgcore.fate.rolls import Roll
from rpgcore.model import Frozen
from rpgcore.rules import Event
from rpgcore.text import Text


class Intent(Frozen):
    """An action, with names in place of ids. `kind` is a deed, an aim, or what is being overcome."""

    kind: str
    who: Text
    target: Text | None = None
    thing: Text | None = None
    means: Text | None = None

    def __str__(self) -> str:
        at = self.target and f"at {brief(self.target)}"
        return f"{self.kind} by {brief(self.who)}{aside(at, self.thing)}"


class Acted(Event):
    """Declared, if it takes dice; otherwise done."""

    intent: Intent


class Moved(Event):
    """`price` is "free", or why it took an action."""

    who: Text
    zone: Text
    price: str


class SteppedIn(Event):
    who: Text
    target: Text


class Thrown(Event):
    who: Text
    roll: Roll
    defender: Text | None
    defence: Roll | None


class Resolved(Event):
    who: Text
    roll: Roll
    effect: Effect
    text: Text | None
    hit: int


class BorderChanged(Event):
    border: Text
    blocked: bool


class Absorbed(Event):
    who: Text
    hit: int
    box: int | None
    consequences: tuple[Consequence, ...]


class TakenOut(Event):
    who: Text
    hit: int
    text: Text
    by_choice: bool


class Conceded(Event):
    who: Text
    text: Text
    points: int
    to_next_pool: bool


class ExchangeBegun(Event):
    number: int


class ConflictEnded(Event):
    side: Text


class SceneSet(Event):
    """`name` is that of the character or side that the move is about."""

    move: Setting
    name: Text | None = None


class Reasoned(Event):
    why: str
