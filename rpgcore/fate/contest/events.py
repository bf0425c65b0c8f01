"""What happens in a contest."""

from rpgcore.fate.rolls import Roll
from rpgcore.rules import Event
from rpgcore.text import Text


class ExchangeRolled(Event):
    number: int
    rolls: tuple[tuple[Text, Roll], ...]


class Scored(Event):
    """`lead` is None for a side that rolled alone."""

    who: Text
    victories: int
    lead: int | None
    score: int
    text: Text


class Twisted(Event):
    who: tuple[Text, ...]
    total: int
    aspect: Text


class Forfeited(Event):
    who: Text
    everyone: bool


class AdvantagesAllowed(Event):
    allowed: bool


class Won(Event):
    who: Text
