"""The GM moves anyone on the map, and adds zones and borders to it."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rpgcore.fate.conflict.moves import AddBorder, AddZone, Place
from rpgcore.fate.conflict.zones import Border, Zone
from widgets.fate.conflict.conflict_view import ConflictView
from widgets.fate.hands.panels import adder, panel
from widgets.parts.controls import button, field, form, select, submit, typed
from widgets.runtime.markup import Child, Node, el

BORDERS: dict[str, dict[str, bool]] = {
    "open": {},
    "hinders": {"hinders": True},
    "door": {"hinders": True, "throws": False, "blockable": True},
    "blocked": {"blockable": True, "blocked": True, "throws": False},
}


def placing(view: ConflictView, zone: Zone) -> Node | None:
    """Once a pawn has been picked, every other zone offers to take it."""
    who = view.draft.looking
    if who is None or view.state.where(who) == zone.id:
        return None

    def place() -> None:
        view.decide(Place(who=who, zone=zone.id))
        view.choose(replace(view.draft, looking=None))

    said = view.w("hands.place_said", who=view.name(who), zone=zone.name)
    return button(
        f"hand:place:{zone.id}",
        view.w("hands.place"),
        place,
        style="small.dashed",
        is_move=True,
        aria_label=said,
    )


def additions(view: ConflictView, title: Node) -> Child:
    has_borders = bool(view.state.zones[1:])
    return (
        el(
            "div.titled",
            title,
            el("span", adder(view, "zone"), adder(view, "border") if has_borders else None),
        ),
        panel(view, "new:zone", partial(_zone, view)),
        panel(view, "new:border", partial(_border, view)) if has_borders else None,
    )


def _zones(view: ConflictView) -> list[tuple[str, str]]:
    return [(one.id, view.w.text(one.name)) for one in view.state.zones]


def _zone(view: ConflictView) -> Node:
    w = view.w

    def add(fields: Mapping[str, str]) -> None:
        view.decide(AddZone(id=secrets.token_hex(3), name=typed(fields, "name", w), beside=fields["beside"]))
        view.handle(None)

    return form(
        "hand:zone",
        add,
        field("name", w("hands.zone_name"), hint=w("hands.zone_example")),
        select("beside", w("hands.beside"), _zones(view), view.state.where(view.state.turn)),
        el("div.actions", submit(w("hands.add"), "small")),
    )


def _border(view: ConflictView) -> Node:
    w, zones = view.w, _zones(view)

    def add(fields: Mapping[str, str]) -> None:
        named = Border(
            id=secrets.token_hex(3), name=typed(fields, "name", w), between=(fields["from"], fields["to"])
        )
        view.decide(AddBorder(border=named.but(**BORDERS[fields["kind"]])))
        view.handle(None)

    return form(
        "hand:border",
        add,
        field("name", w("hands.border_name"), hint=w("hands.border_example")),
        el(
            "div.counters",
            select("from", w("field.end0"), zones),
            select("to", w("field.end1"), zones, zones[-1][0]),
        ),
        select("kind", w("hands.border_kind"), ((name, w(f"hands.border.{name}")) for name in BORDERS)),
        el("p.note", w("hands.border_note")),
        el("div.actions", submit(w("hands.add"), "small")),
    )
