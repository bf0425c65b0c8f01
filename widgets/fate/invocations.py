"""The invocations open on a roll: the free ones in plain sight, the paid ones folded away."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import groupby

from rpgcore.fate.board import GM
from rpgcore.fate.moves import Invocation, Reroll
from rpgcore.fate.rolls import Invoked, Roll
from rpgcore.fate.spend import invoker, possible_invocations
from widgets.fate.board_table import AnyBoardTable
from widgets.fate.pieces import fate_points
from widgets.parts.controls import button, choice, fold
from widgets.runtime.markup import Child, Node, el


def free_invocations(table: AnyBoardTable, users: Iterable[str | None]) -> Child:
    """For each of these characters, or the GM, who has any."""
    offers = ((who, table.legal(possible_invocations(table.state, who, [True]))) for who in users)
    return [
        el("div", el("p.legend", table.w("invoke.free", who=table.name(who))), _rows(table, moves))
        for who, moves in offers
        if moves
    ]


def paid_invocations(
    table: AnyBoardTable,
    payers: Sequence[str | None],
    rolls: Iterable[Roll],
    involved: Collection[str],
    opened: bool = False,
) -> Node | None:
    """The first payer is offered first. Only the sheets of the payer and of those `involved` are listed."""
    w, state = table.w, table.state
    # A guided reader plays only the players' side.
    payers = [who for who in payers if not table.guided or who in state.points]
    if not payers:
        return None
    payer = next((who for who in payers if (who or GM) == table.payer), payers[0])
    moves = [
        move
        for move in table.legal(possible_invocations(state, payer, [False]))
        if state.aspect(move.aspect).owner in (None, payer, *involved)
    ]
    purses = [(who or GM, (table.name(who), " ", fate_points(state.purse(who), w))) for who in payers]
    paid = {aspect for roll in rolls for aspect in roll.paid_for}
    paid_for = [one.name for one in state.aspects if one.id in paid - {move.aspect for move in moves}]
    if not moves:
        hint = "nothing" if state.purse(payer) else "broke"
    else:
        hint = "own" if any(isinstance(move, Reroll) for move in moves) else _gain(table, moves[0])
    return fold(
        "invoke",
        [w("invoke.title"), " ", el("small", w("invoke.price"))],
        choice("payer", w("invoke.payer"), purses, payer or GM, table.choose_payer, "payers")
        if len(payers) > 1
        else el("p", purses[0][1]),
        el("div", el("p.note", w(f"invoke.hint.{hint}", who=table.name(payer))), _rows(table, moves)),
        el("p.note", w("invoke.paid_for", n=len(paid_for), names=w.listing(paid_for))) if paid_for else None,
        opened=opened,
    )


def _gain(table: AnyBoardTable, move: Invocation) -> str:
    _, (invoked, *_) = table.history.setup.play(table.state, move)
    assert isinstance(invoked, Invoked)
    return invoked.gain


def _rows(table: AnyBoardTable, moves: Sequence[Invocation]) -> Node:
    w, state = table.w, table.state
    plus_two = _gain(table, moves[0]) if moves else ""

    def offer(move: Invocation, aspect_name: str) -> Node:
        press = partial(table.roll if move.throws else table.play, move)
        label = w("invoke.reroll" if isinstance(move, Reroll) else f"invoke.{plus_two}")
        key = f"{move.move}:{move.aspect}:" + (f"free:{invoker(move) or GM}" if move.free else "paid")
        return button(key, label, press, style="small", is_move=True, aria_label=f"{label}: {aspect_name}")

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
            el("span.offers", (offer(move, name) for move in offers)),
            key=f"row:{aspect_id}",
        )

    return el(
        "ul.invocations", (row(aspect, list(offers)) for aspect, offers in groupby(moves, lambda m: m.aspect))
    )
