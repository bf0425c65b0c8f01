"""The invocations open on a roll: the free ones in plain sight, the paid ones folded away."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby

from rpgcore.fate.board import GM
from rpgcore.fate.moves import Invocation, Reroll
from rpgcore.fate.rolls import Invoked, Roll
from rpgcore.fate.spend import invoker, possible_invocations
from rpgcore.text import shorten
from widgets.fate.board_table import AnyBoardTable
from widgets.fate.pieces import fate_points
from widgets.parts.controls import LONGEST_OPTION, button, choice, fold
from widgets.runtime.markup import Child, Node, el

MOST_ROWS = 20
LONGEST_PAYER = 16


def free_invocations(table: AnyBoardTable, users: Iterable[str | None]) -> Child:
    """For each of these characters, or the GM, who has any."""
    board = table.invoking_board
    board = board.but(aspects=tuple(one for one in board.aspects if one.free))
    offers = ((who, table.legal(possible_invocations(board, who, [True]))) for who in users)
    return [
        el("div", el("p.legend", table.w("invoke.free", who=table.name(who))), _rows(table, moves))
        for who, moves in offers
        if moves
    ]


def paid_invocations(
    table: AnyBoardTable,
    payers: Sequence[str | None],
    rolls: Mapping[str, Roll],
    involved: Collection[str],
    opened: bool = False,
) -> Node | None:
    """`rolls` has the dice on the table, by who threw them. The first payer is offered first."""
    w = table.w
    # Without a GM, the reader plays only the players' side.
    payers = [who for who in dict.fromkeys(payers) if table.has_gm or who in table.state.points]
    if not payers or not table.offers("invoke"):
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
        hint = "own" if payer in rolls else _gain(table, moves[0])
    named = table.purse_name if hint == "broke" else table.name
    return (
        choice("payer", w("invoke.payer"), purses, payer or GM, table.choose_payer, "payers")
        if len(payers) > 1
        else el("p", purses[0][1]),
        el("div", el("p.note", w(f"invoke.hint.{hint}", who=named(payer))), _rows(table, moves)),
        el("p.note", w("invoke.paid_for", n=len(paid_for), names=w.listing(paid_for))) if paid_for else None,
        fold("invoke:others", w("invoke.others"), lambda: _rows(table, offers(False)))
        if has_others
        else None,
    )


def _gain(table: AnyBoardTable, move: Invocation) -> str:
    _, (invoked, *_) = table.setup.play(table.state, move)
    assert isinstance(invoked, Invoked)
    return invoked.gain


def _rows(table: AnyBoardTable, moves: Sequence[Invocation]) -> Node:
    w, state = table.w, table.invoking_board
    plus_two = _gain(table, moves[0]) if moves else ""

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
        said = ", ".join(filter(None, (f"{label}: {aspect_name}", payer)))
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
