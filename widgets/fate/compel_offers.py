"""Compels: those that the scene has ready, and the GM's own."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rpgcore.fate.board import GM
from rpgcore.fate.moves import Compel
from rpgcore.fate.spend import can_be_refused, compellable, proposer_who_pays
from widgets.fate.board_table import AnyBoardTable
from widgets.parts.controls import dropdown, field, fold, form, select, submit, typed
from widgets.runtime.markup import Child, Node, el

# As each is played, the next takes its place.
MOST_OFFERS = 20


def next_offer(table: AnyBoardTable, style: str = "primary") -> Node | None:
    ready = _ready(table)
    return _offer(table, ready[0], 0, style) if ready else None


def compel_tools(table: AnyBoardTable) -> Node:
    """For the GM's screen: the scene's ready compels, and a form for any other."""

    def offers() -> Child:
        ready = [_offer(table, compel, at, "") for at, compel in enumerate(_ready(table)[:MOST_OFFERS])]
        return ready, fold("compel:own", table.w("compel.own"), partial(_own, table))

    return fold("gm:compels", table.w("gm.compels"), offers)


def players_compel(table: AnyBoardTable) -> Node | None:
    """Anyone may propose a compel, so the players have the form too."""
    if table.has_gm or table.guided or table.state.ended:
        return None
    return el("div.folds", fold("compel:own", table.w("compel.propose"), partial(_own, table)))


def _ready(table: AnyBoardTable) -> list[Compel]:
    return table.offered(table.setup.ready_compels(table.state))


def _offer(table: AnyBoardTable, compel: Compel, at: int, style: str) -> Node:
    w, state = table.w, table.state
    # Refusing stays pressable with no points left: the refusal's reason is the lesson.
    refusing = compel.but(accepted=False)
    return el(
        "div.stack.tight",
        el("p.legend", w("compel.on", who=state.character(compel.who).name)),
        el("h4.aspect-name", w.text(state.aspect(compel.aspect).name)),
        el("p", w.text(compel.text)),
        el(
            "div.actions",
            table.move_button(f"accept:{at}", _answer(table, compel), compel, style),
            table.move_button(f"refuse:{at}", _answer(table, refusing), refusing)
            if can_be_refused(state, compel)
            else None,
        ),
    )


def _answer(table: AnyBoardTable, compel: Compel) -> str:
    """Says whose points change."""
    w, who = table.w, table.purse_name(compel.who)
    if compel.accepted and (payer := proposer_who_pays(table.state, compel)):
        return w("compel.accept_paid", who=table.name(payer))
    return w("compel.accept" if compel.accepted else "compel.refuse", who=who)


def _own(table: AnyBoardTable) -> Child:
    w, state, draft = table.w, table.state, table.draft
    who = next((one.id for one in state.cast if one.id == draft.compelled), state.cast[0].id)
    aspects = [(one.id, w.text(one.name)) for one in compellable(state, who)]
    proposers: list[str | None] = [*[None] * table.has_gm, *state.points]
    cast = ((one.id, table.name(one.id)) for one in state.cast)
    whom = dropdown(
        "compel:who", w("compel.who"), cast, who, lambda one: table.choose(replace(draft, compelled=one))
    )
    if not (aspects and proposers):
        return whom, el("p.note", w("compel.no_aspects", who=table.name(who)))
    by = draft.proposer if draft.proposer in proposers else proposers[0]
    offer = Compel(who=who, by=by, aspect=aspects[0][0], text="…", accepted=True)
    refusing = offer.but(accepted=False)

    def make(fields: Mapping[str, str]) -> None:
        answer = refusing if fields["pressed"] == "refuse" else offer
        table.play(answer.but(aspect=fields["aspect"], text=typed(fields, "text", w)))

    # The proposer is chosen outside the form, so that its buttons can say who will pay.
    proposer = dropdown(
        "compel:by",
        w("compel.by"),
        ((one or GM, table.name(one)) for one in proposers),
        by or GM,
        lambda one: table.choose(replace(draft, proposer=None if one == GM else one)),
    )
    return el("div.dials", whom, proposer), form(
        "compel",
        make,
        select("aspect", w("compel.aspect"), aspects),
        None if who in state.points else el("p.note", w("compel.npc_note")),
        field("text", w("compel.text")),
        el(
            "div.actions",
            submit(_answer(table, offer), value="accept"),
            submit(_answer(table, refusing), value="refuse") if can_be_refused(state, offer) else None,
        ),
    )
