"""Draws the dice of every side. A die keeps its element from passage to passage, so it is seen to move."""

from dataclasses import replace

from rpgcore.lornan.conflict.moves import SetDie
from rpgcore.lornan.conflict.state import Passage, Side
from widgets.lornan.conflict import dice_positions
from widgets.lornan.conflict.elision_view import ElisionView
from widgets.lornan.pieces import die, pool_in_brief
from widgets.parts.controls import button
from widgets.parts.pictures import portrait
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import plain, signed

ROOMY_SIDES = 4
SPOKEN_MARKS = ("lucky", "paired", "struck", "won")


def board(view: ElisionView) -> Node:
    state, passage = view.state, view.step
    defeat = view.defeat if passage >= Passage.SUCCESSES else None
    winner = state.settlement.winner if defeat else None
    laid = dice_positions.spots(state, passage, defeat)
    order = dice_positions.columns(len(state.sides), winner, defeat)
    joined = dice_positions.links(laid, passage, winner, defeat)
    # A row is kept for the lucky die, so that nothing below moves when it comes and goes.
    columns, rows = len(state.sides), max(side.pool(state.reading).most_dice for side in state.sides)
    return el(
        f"div.board.{'crowded' if columns > ROOMY_SIDES else ''}",
        el("div.heads", (_head(view, state.sides[at], at == winner) for at in order)),
        el(
            "div.felt",
            el(
                "svg.links",
                (_line(link, order) for link in joined),
                viewBox=f"0 0 {columns} {rows}",
                preserveAspectRatio="none",
            ),
            (_unthrown(view, column, state.sides[at]) for column, at in enumerate(order)),
            (_die(view, spot, order) for spot in laid),
            (_difference(link, order) for link in joined if link.difference),
        ),
        style=f"--columns:{columns};--rows:{rows}",
    )


def _place(column: float, row: int) -> str:
    return f"--column:{column};--row:{row}"


def _head(view: ElisionView, side: Side, wins: bool) -> Node:
    w = view.w
    pool = pool_in_brief(side.pool(view.state.reading))
    return el(
        f"div.head.{'wins' if wins else ''}",
        portrait(side.roller, w),
        el("b", w.text(side.roller.name)),
        " ",
        el("small", w("elision.wins") if wins else pool),
    )


def _unthrown(view: ElisionView, column: int, side: Side) -> Child:
    pool = side.pool(view.state.reading)
    rows = range(pool.dice) if not side.faces else [pool.dice] * (side.awaits_luck and view.step > 0)
    return (
        el("span.spot", die(pool.faces), key=f"room:{column}:{row}", style=_place(column, row))
        for row in rows
    )


def _die(view: ElisionView, spot: dice_positions.Spot, order: list[int]) -> Node:
    w, state = view.w, view.state
    side = state.sides[spot.column]
    face, pool, held = side.final_faces[spot.die], side.pool(state.reading), (side.id, spot.die)

    def pick_up() -> None:
        if refused := view.refusal(SetDie(side=side.id, die=spot.die, face=face)):
            view.offer_to_take_back(refused, pick_up)
        else:
            view.choose(replace(view.draft, held=None if view.draft.held == held else held))

    marks = (w(f"elision.mark.{mark}") for mark in spot.marks if mark in SPOKEN_MARKS)
    said = ", ".join([f"{w.text(side.roller.name)}: {plain(spot.result)}", *marks])
    shown = (
        die(pool.faces, spot.result, ".".join(spot.marks)),
        el("small", f"{face}{signed(pool.modifier)}") if pool.modifier else None,
    )
    press = button(
        f"die:{side.id}:{spot.die}",
        shown,
        pick_up,
        style="bare",
        aria_label=w("elision.hand.pick", die=said),
        aria_pressed="true" if view.draft.held == held else "false",
    )
    look = f"span.spot.thrown-die.{'.'.join(mark for mark in spot.marks if mark in ('faded', 'aloof'))}"
    return el(look, press, key=f"spot:{side.id}:{spot.die}", style=_place(order.index(spot.column), spot.row))


def _line(link: dice_positions.Link, order: list[int]) -> Node:
    start, end = link.start, link.end
    ends = {"x1": order.index(start.column), "y1": start.row, "x2": order.index(end.column), "y2": end.row}
    # The middle of a die is above the middle of its row, which holds a caption too.
    centred = {name: at + (0.5 if name[0] == "x" else 0.35) for name, at in ends.items()}
    name = f"link:{link.difference}:{start.column}:{start.die}:{end.column}:{end.die}"
    return el("line.gap" if link.difference else "line.twins", key=name, handler=None, **centred)


def _difference(link: dice_positions.Link, order: list[int]) -> Node:
    between = (order.index(link.start.column) + order.index(link.end.column)) / 2
    gap = el("b", signed(link.difference or 0))
    return el("span.spot.difference", gap, style=_place(between, link.end.row), aria_hidden="true")
