"""Choosing a character's portrait."""

from collections.abc import Callable, Sequence
from typing import get_args

from rpgcore.pictures import Portrait
from widgets.parts.controls import choice, fold
from widgets.parts.pictures import Portrayed, image, portrait
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording

EVERY_PORTRAIT: tuple[Portrait, ...] = get_args(Portrait)
# The list begins with those that suit a hero.
FOR_PLAYERS = EVERY_PORTRAIT[:24]


def portrait_chooser(
    key: str,
    who: Portrayed,
    choose: Callable[[Portrait | None], object],
    w: Wording,
    offered: Sequence[Portrait] = EVERY_PORTRAIT,
) -> Node:
    """It is folded, so that no picture is fetched until someone wants to choose."""

    def faces() -> Child:
        names = dict.fromkeys([*offered, *filter(None, [who.portrait])])
        options: list[tuple[Portrait | None, Child]] = [
            (name, image(f"portraits/{name}", w(f"portrait.{name}"), "portrait")) for name in names
        ]
        options.append((None, w("pictures.no_portrait")))
        return choice(
            key, el("span.spoken", w("pictures.portrait")), options, who.portrait, choose, "gallery"
        )

    summary = portrait(who, w), w("pictures.change_portrait" if who.portrait else "pictures.choose_portrait")
    return el("div.folds", fold(f"{key}:faces", summary, faces, style="portrait-fold"))
