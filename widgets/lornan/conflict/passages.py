"""Stepping through the four passages: what each does to the dice, and what that means in the story."""

from dataclasses import replace
from functools import partial

from rpgcore.lornan.conflict.referee import passage_rules
from rpgcore.lornan.conflict.state import Passage
from rpgcore.lornan.passages import Defeat
from widgets.lornan.conflict.elision_log import declared, facts
from widgets.lornan.conflict.elision_view import AFTERMATH, ElisionView
from widgets.lornan.pieces import block_scale
from widgets.parts.controls import button, choice
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el


def steps(view: ElisionView) -> Node:
    w, now = view.w, view.step

    def step(passage: Passage) -> Node:
        return button(
            f"step:{passage}",
            (el("b", str(passage.value)), " ", el("span", w(f"elision.step.{passage}.name"))),
            partial(view.turn_to, passage),
            style=f"step.{'passed' if passage <= now else ''}",
            enabled=view.state.all_thrown and not view.state.awaiting_luck,
            aria_current=passage == now and "step",
        )

    return el("div.steps", map(step, list(Passage)[1:]), role="group", aria_label=w("elision.passages"))


def back_and_next(view: ElisionView) -> Node:
    w, now = view.w, view.step
    back = button("back", w("controls.back"), lambda: view.turn_to(now - 1), enabled=now > 0)
    if now == AFTERMATH:
        return el("div.paging", back)
    ahead = (
        "elision.no_consequences"
        if now == Passage.MARGIN and not view.defeat
        else f"elision.step.{now + 1}.next"
    )
    return el("div.paging", back, button("next", w(ahead), lambda: view.turn_to(now + 1), style="primary"))


def story(view: ElisionView) -> Child:
    w, state, passage = view.w, view.state, Passage(view.step)
    title = el("h4", w(f"elision.step.{passage}.title"))
    if passage is Passage.NONE:
        acts = el("ul.acts", (el("li", declared(side, w)) for side in state.sides))
        return title, acts, el("p.note", w("elision.hand.hint"))
    defeat = view.defeat if passage >= Passage.SUCCESSES else None
    lines = facts(state, passage, w, *filter(None, [defeat]))
    told = (
        el("div.stack.tight", (el("p", line) for line in lines)),
        block_scale(defeat.block, w) if defeat and passage is Passage.MARGIN else None,
        el("div.afterword", el("p.label", w("elision.in_the_story")), _meaning(view, passage, defeat)),
    )
    return (
        title,
        _losers(view, defeat),
        el("div.stack", told, aria_live="polite"),
        rule_links(passage_rules(state, passage), w),
    )


def fate_of_the_act(view: ElisionView, defeat: Defeat) -> tuple[Node, Node | None]:
    w, side, block = view.w, view.state.sides[defeat.loser], defeat.block.name.lower()
    written = (
        side.element.blocked if side.element and side.act == side.usual_act and view.is_as_written else None
    )
    kind = "event" if side.roller.is_event else "blocked"
    return (
        el("p", declared(side, w), " ", el("b", w(f"elision.{kind}.{block}"))),
        el("p.story", w.text(getattr(written, block))) if written else None,
    )


def _losers(view: ElisionView, defeat: Defeat | None) -> Node | None:
    w, state = view.w, view.state
    if defeat is None or len(state.sides) == 2:
        return None
    losers = ((one.loser, w.text(state.sides[one.loser].roller.name)) for one in state.settlement.defeats)
    return choice(
        "loser",
        w("elision.against"),
        losers,
        defeat.loser,
        lambda one: view.choose(replace(view.draft, loser=one)),
        style="small",
    )


def _meaning(view: ElisionView, passage: Passage, defeat: Defeat | None) -> Child:
    w, state = view.w, view.state
    if passage is Passage.LUCK:
        lucky = [side.roller.name for side in state.sides if side.pairs]
        return el("p", w("elision.means.luck", who=w.listing(lucky)) if lucky else w("elision.means.no_luck"))
    if passage is Passage.ELISION:
        elided = any(map(state.elided, range(len(state.sides))))
        return el("p", w("elision.means.twins" if elided else "elision.means.no_twins"))
    winner = state.settlement.winner
    if defeat is None or winner is None:
        return el("p", w("elision.means.stalemate"))
    names = {"who": state.sides[winner].roller.name, "loser": state.sides[defeat.loser].roller.name}
    if passage is Passage.SUCCESSES:
        return el("p", w("elision.means.successes", n=defeat.successes, **names))
    return el("p", w("elision.means.margin")), fate_of_the_act(view, defeat)
