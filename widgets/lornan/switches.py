"""The controls for a reading of the draft."""

from collections.abc import Callable, Iterable

from rpgcore.lornan.conflict.referee import SWITCH_RULES
from rpgcore.lornan.pools import MODIFIERS
from rpgcore.lornan.variants import DICE, Reading
from widgets.parts.controls import choice, stepper
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Node, el
from widgets.runtime.wording import Wording, signed

SWITCHES = tuple(SWITCH_RULES)


def setting(reading: Reading, name: str, w: Wording) -> str:
    value = getattr(reading, name)
    return f"d{value}" if name == "die" else w(f"reading.{name}.{value}")


def differences(reading: Reading, other: Reading) -> list[str]:
    return [name for name in SWITCHES if getattr(reading, name) != getattr(other, name)]


def summary(reading: Reading, w: Wording) -> str:
    """Its die, and wherever else it leaves the book's default."""
    names = dict.fromkeys(["die", *differences(reading, Reading())])
    return ", ".join(setting(reading, name, w).lower() for name in names)


def switches(
    key: str, reading: Reading, change: Callable[[Reading], None], w: Wording, names: Iterable[str] = SWITCHES
) -> list[Node]:
    def switch(name: str) -> Node:
        now = getattr(reading, name)
        values = DICE if name == "die" else type(now)
        options = ((value, setting(reading.but(**{name: value}), name, w)) for value in values)
        chips = choice(
            f"{key}:{name}",
            w(f"reading.{name}.title"),
            options,
            now,
            lambda value: change(reading.but(**{name: value})) if value != now else None,
            style="small",
        )
        return el("div.open-point", chips, rule_links([SWITCH_RULES[name]], w))

    return list(map(switch, names))


def modifier_dial(key: str, label: str, modifier: int, change: Callable[[int], None], w: Wording) -> Node:
    return stepper(key, label, signed(modifier), modifier, MODIFIERS, change, w)
