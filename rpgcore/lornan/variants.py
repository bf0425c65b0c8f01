"""One way of reading the draft: a switch for each point that it leaves open."""

from enum import StrEnum, auto
from typing import Literal, get_args

from rpgcore.model import Frozen

Die = Literal[4, 6, 8, 10, 12, 20]
DICE: tuple[Die, ...] = get_args(Die)


class Modifiers(StrEnum):
    FROM_INTENT = auto()
    TYPED = auto()


class Elision(StrEnum):
    ONE_FOR_ONE = auto()
    ALL_COPIES = auto()


class Successes(StrEnum):
    ABOVE_BEST = auto()
    BY_RANK = auto()


class Margin(StrEnum):
    SUMMED = auto()
    TOP_PAIR = auto()


class Order(StrEnum):
    AS_LISTED = auto()
    FREE = auto()


class Scales(StrEnum):
    EVERYONE = auto()
    WINNER = auto()


class Reading(Frozen):
    die: Die = 20
    modifiers: Modifiers = Modifiers.FROM_INTENT
    elision: Elision = Elision.ONE_FOR_ONE
    successes: Successes = Successes.ABOVE_BEST
    margin: Margin = Margin.SUMMED
    order: Order = Order.AS_LISTED
    scales: Scales = Scales.EVERYONE

    @property
    def counting(self) -> "Reading":
        """Only the switches that can change a result, once the pools are known."""
        return Reading(elision=self.elision, successes=self.successes, margin=self.margin)

    def earns_a_scale(self, *, won: bool) -> bool:
        return won or self.scales is Scales.EVERYONE

    def __str__(self) -> str:
        changed = (
            f"{name} {value}" for name, value in self if name != "die" and value != getattr(Reading(), name)
        )
        return ", ".join((f"d{self.die}", *changed))
