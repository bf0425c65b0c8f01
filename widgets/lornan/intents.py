"""Choosing an Intent, and an Element that goes with it."""

from collections.abc import Callable

from rpgcore.lornan.characters import Character, Element, Intent
from widgets.parts.controls import choice
from widgets.runtime.markup import Child, el
from widgets.runtime.wording import Wording


def intent_and_element(
    key: str,
    who: Character,
    chosen: tuple[Intent, Element],
    choose: Callable[[Intent, Element], None],
    w: Wording,
) -> Child:
    intent, element = chosen
    intents, elements = {one.id: one for one in who.intents}, {one.id: one for one in intent.elements}
    return (
        choice(
            f"{key}intent",
            w("lornan.intent"),
            ((one.id, (w.text(one.name), " ", el("b", str(one.rating)))) for one in who.intents),
            intent.id,
            lambda picked: choose(intents[picked], intents[picked].elements[0]),
        ),
        choice(
            f"{key}element",
            w("lornan.element_for", intent=intent.name),
            ((one.id, w.text(one.name)) for one in intent.elements),
            element.id,
            lambda picked: choose(intent, elements[picked]),
        ),
    )
