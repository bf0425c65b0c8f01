"""The controls that set the scene, before the conflict or during it."""

from collections.abc import Mapping

from rpgcore.fate.conflict.fighters import Side
from rpgcore.fate.conflict.moves import AddAspect, Automate, SetBorder, SetOption
from rpgcore.fate.conflict.zones import Border
from widgets.fate.compel_offers import all_offers
from widgets.fate.conflict.conflict_view import Seat
from widgets.fate.conflict.order import order_in_full
from widgets.fate.roll_choices import named
from widgets.parts.controls import field, fold, form, group, submit, toggle
from widgets.runtime.markup import Node, el


def automation(seat: Seat) -> Node:
    def box(side: Side) -> Node:
        return toggle(
            f"automate:{side.id}",
            seat.w.text(side.name),
            side.automatic,
            lambda on: seat.play(Automate(side=side.id, on=on)),
        )

    return group(seat.w("conflict.automate"), map(box, seat.state.sides), style="small")


def borders(seat: Seat) -> Node | None:
    def box(border: Border) -> Node:
        label = seat.w("conflict.is_blocked", border=border.name)
        return toggle(
            f"border:{border.id}",
            label,
            border.blocked,
            lambda on: seat.play(SetBorder(border=border.id, blocked=on)),
        )

    boxes = [box(border) for border in seat.state.borders if border.blockable or border.blocked]
    return el("div.chips", boxes) if boxes else None


def new_aspect(seat: Seat) -> Node:
    w, offered = seat.w, seat.suggest("aspects")

    def add(fields: Mapping[str, str]) -> None:
        seat.play(AddAspect(name=named(fields, "name", offered, w)))

    name = field("name", w("conflict.suggest_aspect"), w.text(offered))
    return form(
        f"aspect:{seat.state.aspects_made}", add, name, el("div.actions", submit(w("conflict.add_aspect")))
    )


def gm_tools(seat: Seat) -> Node | None:
    w, state = seat.w, seat.state
    far = toggle(
        "long-range",
        w("conflict.long_range"),
        state.long_range,
        lambda on: seat.play(SetOption(option="long_range", on=on)),
    )
    folds = el(
        "div.folds",
        fold("gm:aspect", w("conflict.gm.aspect"), new_aspect(seat)),
        fold("gm:order", w("conflict.gm.order"), order_in_full(seat)),
        fold("gm:zones", w("conflict.gm.zones"), borders(seat), far) if state.borders else None,
        fold("gm:compels", w("gm.compels"), all_offers(seat)),
    )
    return seat.gm_screen(w("conflict.gm.title"), w("conflict.gm.subtitle"), folds)
