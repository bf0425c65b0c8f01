"""Lays out the elision widget."""

from rpgcore.lornan.conflict.moves import Inflict, Switch, Throw, TypeModifier
from rpgcore.lornan.conflict.state import Side
from rpgcore.lornan.variants import Modifiers, Reading
from widgets.lornan.conflict import aftermath, before_dice, passages, throws
from widgets.lornan.conflict.board import board
from widgets.lornan.conflict.chances import chances
from widgets.lornan.conflict.elision_view import AFTERMATH, Seat
from widgets.lornan.switches import modifier_dial, summary, switches
from widgets.parts.controls import fold
from widgets.runtime.markup import Child, Node, el


class ElisionTable(Seat):
    def view(self) -> Child:
        state = self.state
        if state.call is None:
            asked = self.desk(before_dice.stake(self))
        elif not state.sides:
            asked = self.desk(before_dice.intents(self))
        else:
            asked = self.desk(self._dice())
        return el(
            "div.sheet.wide.stack.elision",
            self.heading(),
            self._stake(),
            asked,
            self.toolbar(),
            el(
                "div.side-by-side",
                self.log_view(),
                el(
                    "div.stack",
                    self.state.call and chances(self.sides, self.state.reading, self.root.jobs, self.w),
                    self._reading(),
                ),
            ),
        )

    def _stake(self) -> Node | None:
        w, call = self.w, self.state.call
        if call is None:
            return None
        life = el("span.stamp.fail", w("elision.stake.deadly")) if call.deadly else None
        return el("p.stake", el("span.label", w("lornan.stake")), " ", w.text(call.stake), " ", life)

    def _dice(self) -> Node:
        state = self.state
        paging = None
        if not state.all_thrown:
            told = throws.declaration(self)
        elif state.awaiting_luck:
            told = throws.lucky_die(self, state.awaiting_luck[0])
        else:
            paging = None if self.is_puzzle else passages.back_and_next(self)
            told = aftermath.aftermath(self) if self.step == AFTERMATH else passages.story(self)
        dice = el("div.stack.dice-side", passages.steps(self), board(self), throws.by_hand(self), paging)
        return el("div.side-by-side", dice, el("div.stack.story-side", told), key="dice")

    def _reading(self) -> Node | None:
        w, reading = self.w, self.state.reading

        def dial(side: Side) -> Node:
            return modifier_dial(
                f"modifier:{side.id}",
                w("lornan.modifier_of", who=w.listing(side.names)),
                side.pool(reading).modifier,
                lambda typed: self.play_in_place(TypeModifier(side=side.id, modifier=typed)),
                w,
            )

        if self.state.ended or self.guided:
            return None
        die, modifiers, *rest = switches("reading", reading, self._switch, w)
        dials = el("div.dials", map(dial, self.sides)) if reading.modifiers is Modifiers.TYPED else None
        title = w("reading.title"), " ", el("small", summary(reading, w))
        return el(
            "div.folds", fold("reading", title, el("p.note", w("reading.note")), die, modifiers, dials, rest)
        )

    def _switch(self, reading: Reading) -> None:
        move = Switch(reading=reading)
        refused = self.setup.refusal(self.state, move)
        if refused is None:
            self.play_in_place(move)
        else:
            in_the_way = Throw if reading.die != self.state.reading.die else Inflict
            self.offer_to_take_back(refused, in_the_way, lambda: self.play(move))
