"""The sketched map: where everyone is and, for one of them, where they can go and whom they can reach."""

from rpgcore.fate.conflict import movement
from rpgcore.fate.conflict.fighters import Fighter
from rpgcore.fate.conflict.moves import Act, Deed
from rpgcore.fate.conflict.zones import Zone
from widgets.fate.conflict.conflict_view import Seat
from widgets.fate.conflict.sketch import area, side_style, sketch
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


def zone_map(seat: Seat) -> Node:
    w, state = seat.w, seat.state
    chosen = state.fighter(seat.looking or state.turn)
    routes = movement.routes(state, state.where(chosen.id))
    drawn = sketch(state, [_zone(seat, zone, chosen, routes.get(zone.id)) for zone in state.zones], w)
    title = el("p.legend", w("map.title", who=chosen.name), ". ", el("small", w("map.hint")))
    return el(
        "div.stack.tight",
        title,
        drawn,
        el("p.note.reach", _reach(seat, chosen), role="status"),
    )


def _zone(seat: Seat, zone: Zone, chosen: Fighter, route: movement.Route | None) -> Node:
    w, state = seat.w, seat.state
    here = state.where(chosen.id) == zone.id
    kind = "here" if here else "free" if route and route.price is movement.Price.FREE else "dear"
    label: Child = el("b", w.text(zone.name)), " ", el("small", w("map.here") if here else price(route, w))
    can_move = (
        seat.part is None and seat.by_hand([state.turn]) == [chosen.id] and not (state.clash or state.stepped)
    )
    if route and can_move:
        move = Act(by=chosen.id, deed=Deed.MOVE, zone=zone.id, approach=chosen.best())
        going = seat.draft is not None and seat.draft.zone == zone.id
        head = button(
            f"zone:{zone.id}",
            label,
            lambda: seat.draft_move(move),
            style="zone-name",
            aria_pressed=str(going).lower(),
        )
    else:
        head = el("div.zone-name", label)
    pawns = (_pawn(seat, one, chosen) for one in state.standing if state.where(one.id) == zone.id)
    return area(zone, kind, head, pawns)


def _pawn(seat: Seat, who: Fighter, chosen: Fighter) -> Node:
    distance = movement.reach(seat.state, chosen.id, who.id)
    in_reach = who.side != chosen.side and (
        distance is movement.Reach.CLOSE or (distance is movement.Reach.RANGED and chosen.means)
    )
    return button(
        f"pawn:{who.id}",
        seat.w.text(who.name),
        lambda: setattr(seat, "looking", who.id),
        style=f"pawn.{side_style(seat.state, who)}.{'in-reach' if in_reach else ''}",
        aria_pressed=str(who.id == chosen.id).lower(),
    )


def _reach(seat: Seat, chosen: Fighter) -> str:
    w, state = seat.w, seat.state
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
