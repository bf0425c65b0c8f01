"""Lays out the elision widget."""

from functools import partial

from rpgcore.game import AnyGame
from rpgcore.lornan.conflict.moves import Switch, TypeModifier
from rpgcore.lornan.conflict.setup import LornanConflict
from rpgcore.lornan.conflict.state import Side
from rpgcore.lornan.variants import Modifiers, Reading
from widgets.lornan.conflict import aftermath, before_dice, passages, throws
from widgets.lornan.conflict.board import board
from widgets.lornan.conflict.chances import chances
from widgets.lornan.conflict.elision_view import AFTERMATH, ElisionView
from widgets.lornan.switches import modifier_dial, summary, switches
from widgets.parts.controls import fold
from widgets.parts.drafts import Embedding
from widgets.parts.toolbar import toolbar
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def layout(view: ElisionView) -> Child:
    state = view.state
    if state.call is None:
        asked = view.desk(before_dice.stake(view))
    elif not state.sides:
        asked = view.desk(before_dice.intents(view))
    else:
        asked = view.desk(_dice(view))
    return el(
        "div.sheet.wide.stack.elision",
        view.opening_picture(),
        view.heading(),
        _stake(view),
        asked,
        toolbar(view),
        el(
            "div.side-by-side",
            view.log_view(),
            el(
                "div.stack",
                chances(view.sides, state.reading, view.context.jobs, view.w)
                if state.call and not state.all_thrown
                else None,
                _reading(view),
            ),
        ),
    )


def _stake(view: ElisionView) -> Node | None:
    w, call = view.w, view.state.call
    if call is None:
        return None
    life = el("span.stamp.fail", w("elision.stake.deadly")) if call.deadly else None
    return el("p.stake", el("span.label", w("lornan.stake")), " ", w.text(call.stake), " ", life)


def _dice(view: ElisionView) -> Node:
    state = view.state
    paging = None
    if not state.all_thrown:
        told = throws.declaration(view)
    elif state.awaiting_luck:
        told = throws.lucky_die(view, state.awaiting_luck[0])
    else:
        paging = None if view.is_puzzle else passages.back_and_next(view)
        told = aftermath.aftermath(view) if view.step == AFTERMATH else passages.story(view)
    dice = el("div.stack.dice-side", passages.steps(view), board(view), throws.by_hand(view), paging)
    return el("div.side-by-side", dice, el("div.stack.story-side", told), key="dice")


def _reading(view: ElisionView) -> Node | None:
    w, reading = view.w, view.state.reading

    def dial(side: Side) -> Node:
        return modifier_dial(
            f"modifier:{side.id}",
            w("lornan.modifier_of", who=w.listing(side.names)),
            side.pool(reading).modifier,
            lambda typed: view.play_in_place(TypeModifier(side=side.id, modifier=typed)),
            w,
        )

    if view.state.ended or not view.has_gm:
        return None

    def controls() -> Child:
        die, modifiers, *rest = switches("reading", reading, partial(_switch, view), w)
        dials = el("div.dials", map(dial, view.sides)) if reading.modifiers is Modifiers.TYPED else None
        return el("p.note", w("reading.note")), die, modifiers, dials, rest

    title = w("reading.title"), " ", el("small", summary(reading, w))
    return el(
        "div.folds",
        fold("reading", title, controls),
    )


def _switch(view: ElisionView, reading: Reading) -> None:
    move = Switch(reading=reading)
    refused = view.refusal(move)
    if refused is None:
        view.play_in_place(move)
    else:
        view.offer_to_take_back(refused, lambda: view.play(move))


def table(
    context: Context, played: LornanConflict | AnyGame, embedding: Embedding | None = None
) -> ElisionView:
    return ElisionView(context, played, layout, embedding)
