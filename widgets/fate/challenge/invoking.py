"""The invocations open on a roll: the free ones in plain sight, the paid ones folded away."""

from collections.abc import Sequence
from itertools import groupby

from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.moves import Invocation, Invoke, Oppose, Reroll
from rpgcore.fate.challenge.spending import invoker
from rpgcore.fate.challenge.state import Pending
from widgets.controls import button, choice, fold
from widgets.fate.challenge.seat import Seat
from widgets.fate.pieces import fate_points
from widgets.markup import Child, Node, el

GM = "(gm)"  # no character's id can have brackets


def invocations(seat: Seat, pending: Pending) -> tuple[Child, Child]:
    """The free ones, and the fold that holds the paid ones."""
    w, state, roller = seat.w, seat.state, pending.act.by
    open_to: dict[tuple[str, bool], list[Invocation]] = {}
    for move in referee.invocations(state):
        open_to.setdefault((invoker(state, move) or GM, move.free), []).append(move)

    purses = {one.id: (w.text(one.name), state.points[one.id]) for one in state.cast}
    if not (seat.is_lesson or seat.players_view):
        purses[GM] = w("fate.the_gm"), state.gm_points
    free = [
        el("div", el("p.legend", w(title)), _rows(seat, moves))
        for side, title in ((roller, "invoke.free"), (GM, "invoke.gm_free"))
        if side in purses and (moves := open_to.get((side, True)))
    ]

    payer = seat.payer if seat.payer in purses else roller
    name, points = purses[payer]
    payers = ((one, (label, " ", fate_points(held, w))) for one, (label, held) in purses.items())
    paid_for = [aspect.name for aspect in state.aspects if aspect.id in pending.roll.paid_for]
    hint = "broke" if not points else "gm" if payer == GM else "own" if payer == roller else "ally"
    paid = fold(
        "invoke",
        [w("invoke.title"), " ", el("small", w("invoke.price"))],
        choice("payer", w("invoke.payer"), payers, payer, seat.setter("payer"), "payers")
        if len(purses) > 1
        else el("p", name, " ", fate_points(points, w)),
        el(
            "div",
            el("p.note", w(f"invoke.hint.{hint}", who=name)),
            _rows(seat, open_to.get((payer, False), [])),
        ),
        el("p.note", w("invoke.paid_for", n=len(paid_for), names=w.listing(paid_for))) if paid_for else None,
        opened=seat.is_lesson and not free,
    )
    # A lesson doesn't offer what nobody can buy.
    return free, paid if not seat.is_lesson or paid_for or (roller, False) in open_to else None


def _rows(seat: Seat, moves: Sequence[Invocation]) -> Node:
    def row(aspect_id: str, offers: Sequence[Invocation]) -> Node:
        w, aspect = seat.w, seat.state.aspect(aspect_id)
        name, left = w.text(aspect.name), aspect.gm_free if isinstance(offers[0], Oppose) else aspect.free
        note = (
            w("aspect_kind.boost")
            if not aspect.lasting
            else f"×{left}"
            if offers[0].free and left > 1
            else ""
        )
        buttons = (_button(seat, move, name) for move in offers)
        return el(
            "li",
            el("span.aspect-name", name, " ", el("small", note)),
            el("span.offers", buttons),
            key=f"row:{aspect_id}",
        )

    rows = (row(aspect, list(offers)) for aspect, offers in groupby(moves, lambda move: move.aspect))
    return el("ul.invocations", rows)


def _button(seat: Seat, move: Invocation, aspect_name: str) -> Node:
    def press() -> None:
        if isinstance(move, Reroll):
            seat.roll(lambda faces: move.but(faces=faces))
        else:
            seat.play(move)

    label = seat.w("invoke." + {Invoke: "bonus", Reroll: "reroll", Oppose: "oppose"}[type(move)])
    key = f"{move.move}:{move.aspect}:{'free' if move.free else 'paid'}"
    return button(key, label, press, style="small", is_move=True, aria_label=f"{label}: {aspect_name}")
