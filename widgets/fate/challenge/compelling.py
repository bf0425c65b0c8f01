"""Compels: those that the scene has ready, and the GM's own."""

from collections.abc import Mapping

from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.moves import Compel
from rpgcore.fate.challenge.story import ready_compels
from widgets.controls import button, field, fold, form, select, submit, typed
from widgets.fate.challenge.seat import Seat
from widgets.markup import Child, Node, el


def next_offer(seat: Seat) -> Node | None:
    ready = ready_compels(seat.setup, seat.state)
    return _offer(seat, ready[0], 0, "primary") if ready else None


def all_offers(seat: Seat) -> Child:
    ready = ready_compels(seat.setup, seat.state)
    return [_offer(seat, compel, at, "") for at, compel in enumerate(ready)], _own(seat)


def _offer(seat: Seat, compel: Compel, at: int, style: str) -> Node:
    w, state = seat.w, seat.state
    # Refusing stays pressable with no points left: the refusal's reason is the lesson.
    refusing = compel.but(accepted=False)
    return el(
        "div.stack.tight",
        el("p.legend", w("compel.on", who=state.character(compel.who).name)),
        el("h4.aspect-name", w.text(state.aspect(compel.aspect).name)),
        el("p", w.text(compel.text)),
        el(
            "div.actions",
            button(f"accept:{at}", w("compel.accept"), lambda: seat.play(compel), style=style, is_move=True),
            button(f"refuse:{at}", w("compel.refuse"), lambda: seat.play(refusing), is_move=True),
        ),
    )


def _own(seat: Seat) -> Node | None:
    w, state = seat.w, seat.state
    compels = {f"{one.who}/{one.aspect}": one for one in referee.compels(state)}

    def make(fields: Mapping[str, str]) -> None:
        accepted = fields["pressed"] == "accept"
        seat.play(compels[fields["target"]].but(text=typed(fields, "text", w), accepted=accepted))

    targets = (
        (name, f"{w.text(state.character(one.who).name)}: {w.text(state.aspect(one.aspect).name)}")
        for name, one in compels.items()
    )
    answers = submit(w("compel.accept"), value="accept"), submit(w("compel.refuse"), value="refuse")
    fields = select("target", w("compel.target"), targets), field("text", w("compel.text"))
    own = form(f"compel:{len(state.compels)}", make, fields, el("div.actions", answers))
    return fold("compel:own", w("compel.own"), own) if compels else None
