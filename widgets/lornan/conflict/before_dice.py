"""Before the dice: the Stake, who takes part, and each side's Intent and Element."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from rpgcore.lornan.characters import Character, Element, Intent
from rpgcore.lornan.conflict.moves import Choice, Choose, Join, Leave
from rpgcore.lornan.conflict.state import Side, usual_choice
from rpgcore.lornan.odds import Odds
from rpgcore.lornan.pools import RATINGS, USUAL_RATING, earns_no_die
from rpgcore.lornan.variants import Modifiers
from widgets.lornan.conflict.chances import winners
from widgets.lornan.conflict.elision_view import EVENT, ElisionView
from widgets.lornan.intents import intent_and_element
from widgets.lornan.pieces import die
from widgets.parts.controls import BadInput, choice, field, fold, form, select, submit, toggle, typed
from widgets.parts.pictures import portrait
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed


def stake(view: ElisionView) -> Child:
    w, state = view.w, view.state
    call = view.draft.call or view.setup.usual_call(state)

    def agree(fields: Mapping[str, str]) -> None:
        view.play(call.but(stake=w.kept_translated(typed(fields, "stake", w), call.stake)))

    callers = ((one.id, w.text(one.name)) for one in state.cast if not one.is_event)
    asked = form(
        "call",
        agree,
        el("h4", w("elision.stake.title")),
        field("stake", w("elision.stake.ask"), w.as_typed(call.stake)),
        el(
            "div.chips",
            toggle("deadly", w("elision.stake.deadly"), call.deadly, lambda on: _recall(view, deadly=on)),
        ),
        choice("caller", w("elision.stake.caller"), callers, call.by, lambda by: _recall(view, by=by)),
        el("div.actions", submit(w("elision.stake.call"), "primary")),
    )
    return el("div.side-by-side", asked, _cast(view), key="stake")


def intents(view: ElisionView) -> Child:
    w = view.w
    won = winners(view.sides, view.state.reading, view.context.jobs).result
    move = Choose(choices=tuple(map(view.choice, view.state.teams)))
    return el(
        "div.stack",
        el("h4", w("elision.intents.title")),
        el(
            "div.two-sides", (_side(view, side, _to_win(view, won, at)) for at, side in enumerate(view.sides))
        ),
        el("div.actions", view.move_button("choose", w("elision.intents.done"), move, "primary")),
        key="intents",
    )


def _recall(view: ElisionView, **changes: object) -> None:
    view.choose(
        replace(view.draft, call=(view.draft.call or view.setup.usual_call(view.state)).but(**changes))
    )


def _cast(view: ElisionView) -> Node:
    w, state = view.w, view.state

    def member(who: Character) -> Node:
        about = w("elision.cast.event", rating=who.rating) if who.rating else w.text(who.concept)
        allies = [one.name for one in state.teams[who.team] if one is not who]
        with_whom = el("small", w("elision.cast.with", who=w.listing(allies))) if allies else None
        name = el("span.spoken", w("elision.cast.remove", who=who.name)), el("span", "×", aria_hidden="true")
        can_leave = view.legal([Leave(who=who.id)] * view.has_gm)
        leave = (view.move_button(f"leave:{who.id}", name, move, "round") for move in can_leave)
        return el(
            "li", portrait(who, w), el("div", el("b", w.text(who.name)), el("small", about), with_whom), leave
        )

    return el(
        "div",
        el("h4.label", w("elision.cast.title")),
        el("ul.parties", map(member, state.cast)),
        el("div.folds", fold("add", w("elision.cast.add"), lambda: _newcomer(view))) if view.has_gm else None,
    )


def _newcomer(view: ElisionView) -> Node:
    w, state = view.w, view.state
    taken = {name for one in state.cast for name in (one.id, one.team)}
    new_id = next(name for n in count(1) if (name := f"guest-{n}") not in taken)

    def join(fields: Mapping[str, str]) -> None:
        name, rating, role = typed(fields, "name", w), int(fields["rating"]), fields["role"]
        if name.casefold() in [w.text(one.name).casefold() for one in state.cast]:
            raise BadInput(w("elision.cast.name_taken", who=name))
        if role == EVENT:
            who = Character(id=new_id, name=name, rating=rating)
        else:
            element = Element(id="element", name=typed(fields, "element", w))
            intent = Intent(id="intent", name=typed(fields, "intent", w), rating=rating, elements=(element,))
            who = Character(id=new_id, name=name, intents=(intent,), side=role or None)
        view.play(Join(who=who))

    allies = ((team, w("elision.cast.ally", who=members[0].name)) for team, members in state.teams.items())
    roles = [("", w("elision.cast.alone")), (EVENT, w("elision.cast.an_event")), *allies]
    return form(
        "join",
        join,
        field("name", w("elision.cast.name")),
        select("role", w("elision.cast.role"), roles, ""),
        select("rating", w("elision.cast.rating"), ((n, str(n)) for n in RATINGS), USUAL_RATING),
        field("intent", w("lornan.intent"), w("elision.cast.usual_intent")),
        field("element", w("lornan.element"), w("elision.cast.usual_element")),
        el("div.actions", submit(w("elision.cast.join"))),
    )


def _to_win(view: ElisionView, won: Odds[int | None] | None, side: int) -> Node:
    """It stands beside the Intent that moves it."""
    chance = "…" if won is None else view.w.chance(won.of(side), won.error(side))
    return el("p.to-win", view.w("elision.to_win", chance=chance))


def _side(view: ElisionView, side: Side, to_win: Node) -> Node:
    w, state, who = view.w, view.state, side.roller

    def choose(picked: Choice) -> None:
        view.choose(replace(view.draft, choices={**view.draft.choices, side.id: picked}))

    rollers = choice(
        f"roller:{side.id}",
        w("elision.intents.roller"),
        ((one.id, w.text(one.name)) for one in side.members),
        who.id,
        lambda picked: choose(usual_choice(state.character(picked))),
    )
    asked: Child = el("p.note", w("elision.intents.event", rating=side.rating))
    if side.intent and side.element:
        asked = intent_and_element(
            f"{side.id}:",
            who,
            (side.intent, side.element),
            lambda intent, element: choose(Choice(by=who.id, intent=intent.id, element=element.id)),
            w,
        )
    name = el("div.told-head", el("h4.party.portrayed", portrait(who, w), w.listing(side.names)), to_win)
    return el(
        "div.stack.party-card", name, rollers if len(side.members) > 1 else None, asked, _pool(view, side)
    )


def _pool(view: ElisionView, side: Side) -> Node:
    w, reading = view.w, view.state.reading
    pool = side.pool(reading)
    size = w("lornan.at_least_one" if earns_no_die(side.rating) else "lornan.quarter", rating=side.rating)
    is_typed = reading.modifiers is Modifiers.TYPED and side.typed is not None
    bonus = w("lornan.typed") if is_typed else w("lornan.half", rating=side.rating)
    return el(
        "div.becomes",
        el("div.handful", [die(pool.faces)] * pool.dice),
        el("p", el("b", w("elision.intents.dice", n=pool.dice)), " ", el("small", size)),
        el(
            "p",
            el("b", w("elision.intents.modifier", modifier=signed(pool.modifier))),
            " ",
            el("small", bonus),
        ),
    )
