"""The invocations open on a roll: the free ones in plain sight, the paid ones folded away."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby

from rpgcore.fate.board import GM
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.moves import Invocation, Reroll
from rpgcore.fate.rolls import Roll
from rpgcore.fate.spend import invoker, possible_invocations
from rpgcore.text import shorten
from widgets.fate.advice import advice
from widgets.fate.board_table import AnyBoardTable
from widgets.fate.pieces import fate_points
from widgets.parts.controls import LONGEST_OPTION, button, choice, fold
from widgets.runtime.markup import Child, Node, el

MOST_ROWS = 20
LONGEST_PAYER = 16


def free_invocations(table: AnyBoardTable, users: Iterable[str | None]) -> Child:
    """For each of these characters, or the GM, who has any."""
    return [
        el(
            "div",
            el("p.legend", table.w("invoke.free", who=table.name(who))),
            _advice(table, moves[0]),
            _rows(table, moves),
        )
        for who in users
        if (moves := _free_offers(table, who))
    ]


def _free_offers(table: AnyBoardTable, who: str | None) -> list[Invocation]:
    board = table.invoking_board
    board = board.but(aspects=tuple(one for one in board.aspects if one.free))
    return table.legal(possible_invocations(board, who, [True]))


def paid_advice(
    table: AnyBoardTable, payers: Sequence[str | None], users: Collection[str | None]
) -> Node | None:
    """What a point would buy for the chosen payer or, if they have none, for the next who has.

    Any of `users` who can invoke for free have been told already.
    """
    state, chosen = table.state, table.payer
    for who in sorted(_payers(table, payers), key=lambda who: (who or GM) != chosen):
        if who in users and _free_offers(table, who):
            return None
        offers = possible_invocations(state, who, [False] if state.purse(who) else [])
        if move := next((one for one in offers if not one.throws and table.legal([one])), None):
            return _advice(table, move, table.w("advice.if" if who else "advice.if_gm", who=table.name(who)))
    return None


def _advice(table: AnyBoardTable, move: Invocation, opening: str | None = None) -> Node | None:
    if table.is_puzzle:
        return None
    by = invoker(move)
    rerolls = [Reroll(by=by, aspect=move.aspect, free=move.free, faces=BLANKS)] if by else []
    prospects = table.prospects(move, bool(table.legal(rerolls)))
    return prospects and advice(prospects, table.w, opening)


def _payers(table: AnyBoardTable, payers: Sequence[str | None]) -> list[str | None]:
    """Without a GM, the reader plays only the players' side."""
    played = [who for who in dict.fromkeys(payers) if table.has_gm or who in table.state.points]
    return played if table.offers("invoke") else []


def paid_invocations(
    table: AnyBoardTable,
    payers: Sequence[str | None],
    rolls: Mapping[str, Roll],
    involved: Collection[str],
    opened: bool = False,
) -> Node | None:
    """`rolls` has the dice on the table, by who threw them. The first payer is offered first."""
    w, payers = table.w, _payers(table, payers)
    if not payers:
        return None
    title = w("invoke.title"), " ", el("small", w("invoke.price"))
    return fold("invoke", title, lambda: _for_a_point(table, payers, rolls, involved), opened=opened)


def _for_a_point(
    table: AnyBoardTable, payers: Sequence[str | None], rolls: Mapping[str, Roll], involved: Collection[str]
) -> Child:
    """Any aspect can be invoked. Those that are least likely to matter here are in a fold of their own."""
    w, state = table.w, table.state
    payer = next((who for who in payers if (who or GM) == table.payer), payers[0])
    likely = [one for one in state.known_aspects if one.owner in (None, payer, *involved)]
    near = {one.id for one in sorted(likely, key=lambda one: one.owner is not None)[-MOST_ROWS:]}

    def offers(nearby: bool) -> list[Invocation]:
        aspects = tuple(one for one in state.aspects if (one.id in near) == nearby)
        return table.legal(possible_invocations(state.but(aspects=aspects), payer, [False]))

    moves = offers(True)
    purses = [(who or GM, (table.name(who), " ", fate_points(state.purse(who), w))) for who in payers]
    paid = {aspect for roll in rolls.values() for aspect in roll.paid_for} - {move.aspect for move in moves}
    paid_for = [one.name for one in state.aspects if one.id in paid]
    has_others = state.purse(payer) and len(near) < len(state.known_aspects)
    if not moves:
        hint = "others" if has_others else "nothing" if state.purse(payer) else "broke"
    else:
        hint = "own" if payer in rolls else table.invoked_by(moves[0]).gain
    named = table.purse_name if hint == "broke" else table.name
    return (
        choice("payer", w("invoke.payer"), purses, payer or GM, table.choose_payer, "payers")
        if len(payers) > 1
        else el("p", purses[0][1]),
        el("div", el("p.note", w(f"invoke.hint.{hint}", who=named(payer))), _rows(table, moves)),
        el("p.note", w("invoke.paid_for", n=len(paid_for), names=w.quoted_listing(paid_for)))
        if paid_for
        else None,
        fold("invoke:others", w("invoke.others"), lambda: _rows(table, offers(False)))
        if has_others
        else None,
    )


def _rows(table: AnyBoardTable, moves: Sequence[Invocation]) -> Node:
    w, state = table.w, table.invoking_board
    plus_two = table.invoked_by(moves[0]).gain if moves else ""

    def press(move: Invocation) -> None:
        # Whoever has just paid stays the payer, even if the roll now favours them.
        if not move.free:
            table.choose_payer(invoker(move) or GM)
        (table.roll if move.throws else table.play)(move)

    def offer(move: Invocation, aspect_name: str) -> Node:
        label = w("invoke.reroll" if isinstance(move, Reroll) else f"invoke.{plus_two}")
        key = f"{move.move}:{move.aspect}:" + (f"free:{invoker(move) or GM}" if move.free else "paid")
        payer = (
            None
            if move.free
            else w("invoke.pays", who=shorten(table.purse_name(invoker(move)), LONGEST_PAYER))
        )
        said = ", ".join(filter(None, (f"{label}: {aspect_name}", payer and w.grammar.within(payer))))
        face = label, payer and (" ", el("small", payer))
        return button(key, face, partial(press, move), style="small", is_move=True, aria_label=said)

    def row(aspect_id: str, offers: Sequence[Invocation]) -> Node:
        aspect, by = state.aspect(aspect_id), invoker(offers[0])
        name, left = w.text(aspect.name), aspect.free_for(state.side_of(by)) if offers[0].free else 0
        notes = (
            "" if aspect.lasting else w("aspect_kind.boost"),
            table.name(aspect.owner) if aspect.lasting and aspect.owner not in (None, by) else "",
            f"×{left}" if left > 1 else "",
        )
        return el(
            "li",
            el("span.aspect-name", name, " ", el("small", " ".join(filter(None, notes)))),
            el("span.offers", (offer(move, shorten(name, LONGEST_OPTION)) for move in offers)),
            key=f"row:{aspect_id}",
        )

    return el(
        "ul.invocations", (row(aspect, list(offers)) for aspect, offers in groupby(moves, lambda m: m.aspect))
    )
