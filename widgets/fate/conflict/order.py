"""The order of turns, and the reason for each place in it."""

from rpgcore.fate.conflict.fighters import Nature
from rpgcore.fate.conflict.moves import GoEarlier, GoNext, SetNature, SetOption
from rpgcore.fate.conflict.turns import Place, order, tie
from rpgcore.rules import Rule
from widgets.fate.conflict.conflict_view import ConflictView
from widgets.fate.conflict.sketch import side_style
from widgets.parts.controls import button, choice, toggle
from widgets.parts.pictures import portrait
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed


def order_strip(view: ConflictView) -> Node:
    w, state = view.w, view.state

    def entry(place: Place) -> Node:
        who, move = place.who.id, GoNext(who=place.who.id)
        note = w("hands.is_next") if who == state.next_up else _reason(view, place)
        face: Child = el("b", w.text(place.who.name)), " ", el("small", note)
        if view.has_hands and view.refusal(move) is None:
            said = w("hands.go_next", who=view.name(who))
            face = button(
                f"hand:next:{who}",
                face,
                lambda: view.decide(move),
                style="bare",
                is_move=True,
                aria_label=said,
                title=said,
            )
        style = f"li.{side_style(state, place.who)}.{'acted' if who in state.acted else ''}"
        return el(style, face, aria_current="true" if who == state.turn else None)

    title = el("h4.label", w("order.strip", n=state.exchange, nature=w(f"order.nature.{state.nature}")))
    head = el("div.titled", title, el("small", w("hands.order_hint"))) if view.has_hands else title
    return el("div", head, el("ol.order-strip", map(entry, order(state))))


def order_in_full(view: ConflictView) -> Child:
    w, state = view.w, view.state

    def row(place: Place) -> Node:
        move, tied = GoEarlier(who=place.who.id), tie(state, place.who.id)
        note = (" ", w("order.tied", who=tied[0].name)) if tied else None
        earlier = (
            view.move_button(f"earlier:{move.who}", w("order.earlier"), move, "small")
            if view.legal([move])
            else None
        )
        name = el("span", el("b", w.text(place.who.name)), " ", el("small", _reason(view, place), ".", note))
        return el(
            f"li.{side_style(view.state, place.who)}",
            portrait(place.who, w),
            name,
            earlier,
            key=f"place:{place.who.id}",
        )

    natures = ((one, w(f"order.choose.{one}")) for one in Nature)
    nature = choice(
        "nature", w("order.which"), natures, state.nature, lambda one: view.play(SetNature(nature=one))
    )
    together = toggle(
        "together",
        w("order.together"),
        state.npcs_together,
        lambda on: view.play(SetOption(option="npcs_together", on=on)),
    )
    rules = [Rule.ORDER_APPROACH, Rule.ORDER_TIES, Rule.ORDER_DEFAULT, Rule.ORDER_NPCS]
    return (
        nature if view.legal([SetNature(nature=state.nature)]) else None,
        el("ol.order", map(row, order(state))),
        together,
        rule_links(rules + [Rule.ORDER_MOOKS] * any(one.mook is not None for one in state.cast), w),
    )


def _reason(view: ConflictView, place: Place) -> str:
    w, approach = view.w, view.state.nature.approach
    if not view.knows(place.who.id):
        return ""
    if place.by.id != place.who.id:
        return w("order.with", who=place.by.name)
    rating = f"{w(f'approach.{approach}')} {signed(place.rating)}"
    return w("order.mook", rating=rating) if place.who.mook else rating
