"""The sketched map: where everyone is and, for one of them, where they can go and whom they can reach."""

from dataclasses import replace

from rpgcore.fate.conflict import movement, options
from rpgcore.fate.conflict.fighters import Fighter
from rpgcore.fate.conflict.zones import Zone
from widgets.fate.conflict import map_hands
from widgets.fate.conflict.conflict_view import ConflictView
from widgets.fate.conflict.sketch import area, side_style, sketch, token
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording, signed


def price(route: movement.Route | None, w: Wording) -> str:
    if route is None:
        return w("map.price.none")
    border = route.obstacle.name if route.obstacle else ""
    return w(
        f"map.price.{route.price}",
        border=border,
        n=len(route.borders),
        difficulty=signed(route.difficulty or 0),
    )


def zone_map(view: ConflictView) -> Node:
    w, state = view.w, view.state
    chosen = state.fighter(view.draft.looking or state.turn)
    routes = movement.routes(state, state.where(chosen.id))
    drawn = sketch(state, [_zone(view, zone, chosen, routes.get(zone.id)) for zone in state.zones], w)
    name, reach = w("map.title", who=chosen.name), el("p.note.reach", _reach(view, chosen), role="status")
    if view.has_hands:
        head = map_hands.additions(view, el("p.legend", name))
        return el("div.stack.tight", head, drawn, el("p.note.map-hint", w("hands.map_hint")), reach)
    return el(
        "div.stack.tight", el("p.legend.map-title", name, ". ", el("small", w("map.hint"))), drawn, reach
    )


def _zone(view: ConflictView, zone: Zone, chosen: Fighter, route: movement.Route | None) -> Node:
    w, state = view.w, view.state
    here = state.where(chosen.id) == zone.id
    kind = "here" if here else "free" if route and route.price is movement.Price.FREE else "dear"
    label: Child = el("b", w.text(zone.name)), " ", el("small", w("map.here") if here else price(route, w))
    move = options.going_to(state, zone.id) if view.is_whole and chosen.id == state.turn else None
    if route and move:
        going = view.draft.act is not None and view.draft.act.zone == zone.id
        head = button(
            f"zone:{zone.id}",
            label,
            lambda: view.begin(move),
            style="zone-name",
            aria_pressed=str(going).lower(),
        )
    else:
        head = el("div.zone-name", label)
    pawns = (_pawn(view, one, chosen) for one in state.standing if state.where(one.id) == zone.id)
    placing = map_hands.placing(view, zone) if view.has_hands else None
    return area(zone, kind, head, (pawns, placing), w)


def _pawn(view: ConflictView, who: Fighter, chosen: Fighter) -> Node:
    in_reach = movement.can_attack(view.state, chosen.id, who.id)
    is_held = view.has_hands and view.draft.looking == who.id
    return button(
        f"pawn:{who.id}",
        token(who, view.w),
        lambda: view.choose(replace(view.draft, looking=None if is_held else who.id)),
        style=f"pawn.{side_style(view.state, who)}.{'in-reach' if in_reach else ''}",
        aria_pressed=str(who.id == chosen.id).lower(),
    )


def _reach(view: ConflictView, chosen: Fighter) -> str:
    w, state = view.w, view.state
    sentences = []
    for distance in movement.Reach:
        names = [
            one.name
            for one in state.enemies(chosen.id)
            if movement.reach(state, chosen.id, one.id) is distance
        ]
        kind = "unarmed" if distance is movement.Reach.RANGED and not chosen.means else distance
        sentences += (
            [w(f"map.reach.{kind}", names=w.listing(names), means=chosen.means or "")] if names else []
        )
    return "\n".join(sentences)
