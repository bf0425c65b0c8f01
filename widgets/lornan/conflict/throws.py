"""Declaring an act and throwing for it; the lucky die; and changing a die by hand."""

from collections.abc import Mapping
from dataclasses import replace

from rpgcore.lornan.conflict.moves import SetDie
from rpgcore.lornan.conflict.state import Side
from widgets.lornan.conflict.elision_view import ElisionView
from widgets.lornan.pieces import face_buttons, pool_in_words
from widgets.parts.controls import button, choice, field, form, submit, typed
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import plain


def declaration(view: ElisionView) -> Child:
    w, state = view.w, view.state
    waiting = state.may_throw
    side = next((one for one in waiting if one.id == view.draft.thrower), waiting[0])
    pool, offered = side.pool(state.reading), side.suggested_act

    def send(fields: Mapping[str, str]) -> None:
        act = w.kept_translated(typed(fields, "act", w), offered)
        view.game.play(
            state.usual_throw(side).but(act=act), fields["faces"] if view.viewer.real_dice else None
        )

    who, first = side.roller.name, not any(one.faces for one in state.sides)
    example = " ".join(str(at * 7 % pool.faces + 1) for at in range(1, pool.dice + 1))
    real = field("faces", w("elision.throw.real", n=pool.dice), hint=example, keypad="decimal")
    names = ((one.id, w.text(one.roller.name)) for one in waiting)
    return (
        el("h4", w("elision.throw.first" if first else "elision.throw.next", who=who)),
        choice(
            "thrower",
            w("elision.throw.who"),
            names,
            side.id,
            lambda one: view.choose(replace(view.draft, thrower=one)),
        )
        if waiting[1:]
        else None,
        form(
            f"throw:{side.id}",
            send,
            field("act", w("elision.throw.ask", who=who), w.as_typed(offered)),
            el("p.note", pool_in_words(pool, w)),
            real if view.viewer.real_dice else None,
            el(
                "div.actions",
                submit(w("dice.real_use") if view.viewer.real_dice else w("plan.roll", who=who), "primary"),
            ),
        ),
    )


def lucky_die(view: ElisionView, side: Side) -> Child:
    """Real dice bring their lucky die only when it is due."""
    w, state = view.w, view.state

    def show(face: int | None = None) -> None:
        view.play_in_place(side.lucky_throw, None if face is None else [face])
        if not view.state.awaiting_luck:
            view.turn_to(max(1, view.step))

    roll = button("luck", w("elision.luck.roll"), show, style="primary", is_move=True)
    asked = w("elision.luck.ask", who=side.roller.name)
    tap = (
        el("p.note", w("elision.luck.tap")),
        face_buttons(f"luck:{side.id}", asked, state.reading.die, None, show),
    )
    return (
        el("h4", w("elision.step.1.title")),
        el("p", asked),
        tap if view.viewer.real_dice else el("div.actions", roll),
    )


def by_hand(view: ElisionView) -> Node | None:
    """The faces of the die that the reader has picked up."""
    w, state = view.w, view.state
    if view.draft.held is None:
        return None
    side, at = state.side(view.draft.held[0]), view.draft.held[1]
    if at >= len(side.final_faces):
        return None
    pool = side.pool(state.reading)

    def turn(face: int) -> None:
        last = view.history.steps[-1].move
        if view.is_puzzle and isinstance(last, SetDie) and (last.side, last.die) == (side.id, at):
            # Turning the same die again is still one die changed.
            draft = view.draft
            view.game.undo()
            view.choose(draft)
            view.play_in_place(last.but(face=face))
        elif face != side.final_faces[at]:
            view.play_in_place(SetDie(side=side.id, die=at, face=face))

    def look(face: int) -> tuple[str, Child]:
        return "", el("small", f" ={plain(face + pool.modifier)}") if pool.modifier else None

    title = w("elision.hand.title", who=side.roller.name)
    done = button(
        "hand:done",
        w("elision.hand.done"),
        lambda: view.choose(replace(view.draft, held=None)),
        style="quiet",
    )
    return el(
        "div.by-hand",
        el("div.told-head", el("span.legend", title), done),
        face_buttons("hand", title, pool.faces, side.final_faces[at], turn, look),
        data_reveal=True,
    )
