"""Creating an advantage before an exchange, at the risk of forfeiting it."""

from rpgcore.fate.actions import Action, Aim, Outcome
from rpgcore.fate.contest import referee
from rpgcore.fate.contest.moves import Prepare
from rpgcore.text import Text
from widgets.fate.contest.contest_view import Seat
from widgets.fate.invocations import free_invocations, paid_invocations
from widgets.fate.pieces import odds_before, roll_view
from widgets.fate.roll_choices import aim_choice, approach_choice, settling, stunt_choice
from widgets.parts.controls import button, choice
from widgets.runtime.markup import Node, el


def plan(seat: Seat, move: Prepare) -> Node:
    w, state = seat.w, seat.state
    who, refused = state.character(move.by), seat.refusal(move)

    def change(**changes: object) -> None:
        seat.advantage = move.but(**{"stunt": None, **changes})

    roll = button(
        "roll",
        w("plan.roll", who=who.name),
        lambda: seat.roll(lambda faces: move.but(faces=faces)),
        style="primary",
        enabled=refused is None,
        is_move=True,
    )
    back = button("advantage:back", w("controls.back"), lambda: setattr(seat, "advantage", None))
    return el(
        "div.stack",
        el("div", el("h4", w("action.advantage")), el("p", w("contest.risk"))),
        choice(
            "who",
            w("plan.who"),
            ((one, seat.name(one)) for one in state.scores),
            who.id,
            lambda by: change(by=by),
        ),
        el(
            "div.stack.tight",
            aim_choice(
                state, move.aim, move.aspect, lambda aim, one: change(aim=aim, aspect=one), w, _example(seat)
            ),
        ),
        approach_choice(w("plan.how"), who, move.approach, lambda one: change(approach=one), w),
        stunt_choice(who, move.approach, Action.ADVANTAGE, move.stunt, lambda one: change(stunt=one), w),
        odds_before(referee.advantage_roll(state, move), w),
        seat.why_not(refused),
        el("div.actions", roll, back),
        key="advantage",
    )


def rolled(seat: Seat) -> Node:
    w, state = seat.w, seat.state
    claim = referee.claim(state)
    everyone = sorted(state.scores, key=lambda who: who != claim.by)
    bargains, settle = settling(seat, claim, lambda _: _example(seat) if claim.roll.aim is Aim.NEW else None)
    return el(
        "div.stack",
        el(
            "div",
            el("p.legend", w("settle.rolled", who=seat.name(claim.by))),
            el("h4", w("action.advantage")),
        ),
        roll_view(claim.roll, seat.history.throws, w),
        el("p.why-not", w("contest.will_forfeit", who=seat.name(claim.by)))
        if claim.roll.outcome is Outcome.FAIL
        else None,
        free_invocations(seat, everyone),
        el("div.folds", paid_invocations(seat, everyone, [claim.roll], [claim.by]), bargains),
        settle,
        key="advantage-rolled",
    )


def _example(seat: Seat) -> Text | None:
    return seat.state.not_in_play(seat.setup.advantages)
