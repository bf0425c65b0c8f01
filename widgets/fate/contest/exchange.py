"""One exchange: everyone rolls, anyone may invoke, and one Accept settles it."""

from collections.abc import Mapping, Sequence

from rpgcore.fate.contest.moves import Accept, Prepare, RollExchange
from rpgcore.fate.dice import BLANKS, Faces
from rpgcore.phrases import translated
from rpgcore.rules import Rule
from widgets.fate.contest.contest_view import Seat
from widgets.fate.invocations import free_invocations, paid_invocations
from widgets.fate.roll_choices import named
from widgets.parts.controls import button, field, form, submit
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Node, el


def ready(seat: Seat) -> Node:
    w, state = seat.w, seat.state
    plans = [seat.plans[who] for who in state.rolling]

    def with_dice(throws: Sequence[Faces]) -> RollExchange:
        return RollExchange(
            efforts=tuple(plan.but(faces=faces) for plan, faces in zip(plans, throws, strict=True))
        )

    names = [seat.name(plan.by) for plan in plans]
    roll = button(
        "roll", w("contest.roll"), lambda: seat.roll_each(names, with_dice), style="primary", is_move=True
    )
    tries = seat.legal(Prepare(by=one.id, approach=one.best(), faces=BLANKS) for one in state.cast)
    prepare = button("advantage", w("plan.advantage"), lambda: setattr(seat, "advantage", tries[0]))
    return el("div.stack", seat.afterword(), el("div.actions", roll, prepare if tries else None), key="ready")


def rolled(seat: Seat) -> Node:
    w, state = seat.w, seat.state
    ranked = sorted(state.rolls, key=lambda who: -state.rolls[who].total)
    leader, totals = state.leader, [state.rolls[who].total for who in ranked]
    if leader is None:
        tied = [seat.name(who) for who in ranked if state.rolls[who].total == totals[0]]
        standing, what = w("contest.standing.tie", who=w.listing(tied)), "twist"
    else:
        kind = "alone" if len(ranked) == 1 else "style" if state.victories[leader] > 1 else "lead"
        standing, what = (
            w(f"contest.standing.{kind}", who=seat.name(leader), n=totals[0] - totals[:2][-1]),
            "lead",
        )
    offered = seat.setup.suggestion(state) or translated(f"ready.contest.{what}")

    def accept(fields: Mapping[str, str]) -> None:
        seat.play(Accept(text=named(fields, "text", offered, w)))

    # Whoever is just behind is the likeliest to want to answer.
    payers = [*ranked[1:], ranked[0]]
    return el(
        "div.stack",
        el("p.standing", standing),
        free_invocations(seat, state.rolls),
        el("div.folds", paid_invocations(seat, payers, state.rolls.values(), ranked[:2])),
        form(
            "accept",
            accept,
            field("text", w(f"contest.ask.{what}", who=seat.name(leader)), w.text(offered)),
            el("div.actions", submit(w("contest.accept"), "primary")),
        ),
        key="rolled",
    )


def ending(seat: Seat) -> Node:
    w, state = seat.w, seat.state
    winner = seat.setup.contestant(state.winner or "")
    tale = (
        el("li", el("b", seat.name(one.leader) if one.leader else w("contest.twist"), ". "), w.text(one.text))
        for one in state.exchanges
        if one.text
    )
    return el(
        "div.stack.ending",
        el("p.label", w("closing.ending")),
        el("h4", w("contest.wins", who=winner.name)),
        el("p.tale", w.text(winner.wins)) if winner.wins else None,
        el("ol", tale),
        seat.points_owed(),
        rule_links([Rule.CONTEST_WIN], w),
        seat.play_again(),
        key="ending",
    )
