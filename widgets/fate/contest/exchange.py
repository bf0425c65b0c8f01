"""One exchange: everyone rolls, anyone may invoke, and one Accept settles it."""

from collections.abc import Mapping

from rpgcore.fate.actions import Action
from rpgcore.fate.contest.look_back import look_back
from rpgcore.fate.contest.moves import Accept, Prepare, RollExchange
from rpgcore.fate.dice import BLANKS
from rpgcore.rules import Rule
from widgets.fate.contest.contest_view import ContestView
from widgets.fate.invocations import free_invocations, paid_advice, paid_invocations
from widgets.fate.look_back import look_back_fold
from widgets.fate.roll_choices import named
from widgets.parts.controls import button, field, form, submit
from widgets.parts.pictures import finale, with_icon
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Node, el

# The log has the rest.
MOST_TOLD = 20


def ready(view: ContestView) -> Node:
    w, state = view.w, view.state
    move = RollExchange(efforts=tuple(view.plans[who] for who in state.rolling))
    names = [state.character(one.by).name for one in move.efforts]
    roll = button("roll", w("contest.roll"), lambda: view.roll(move, *names), style="primary", is_move=True)
    tries = view.legal(
        Prepare(by=one.id, approach=one.best(), faces=BLANKS) for one in state.cast if view.knows(one.id)
    )
    prepare = button(
        "advantage", with_icon(Action.ADVANTAGE, w("plan.advantage")), lambda: view.prepare(tries[0])
    )
    return el("div.stack", view.afterword(), el("div.actions", roll, prepare if tries else None), key="ready")


def rolled(view: ContestView) -> Node:
    w, state = view.w, view.state
    ranked, leader, offered = state.ranked, state.leader, view.setup.suggestion(state)
    if leader is None:
        standing, what = (
            w("contest.standing.tie", who=w.listing(map(view.side_name, state.at_the_top))),
            "twist",
        )
    else:
        kind = "alone" if state.lead is None else "style" if state.victories[leader] > 1 else "lead"
        standing, what = w(f"contest.standing.{kind}", who=view.side_name(leader), n=state.lead or 0), "lead"

    def accept(fields: Mapping[str, str]) -> None:
        view.play(Accept(text=named(fields, "text", offered, w)))

    # Whoever is just behind is the likeliest to want to answer.
    rolls = {state.roller(side): roll for side, roll in state.rolls.items()}
    behind = [*ranked[1:], ranked[0]]
    payers = [*map(state.roller, behind), *(one.id for side in behind for one in state.members(side))]
    users = list(filter(view.knows, rolls))
    return el(
        "div.stack",
        el("p.standing", standing),
        free_invocations(view, users),
        paid_advice(view, payers, users),
        el("div.folds", paid_invocations(view, payers, rolls, list(map(state.roller, ranked[:2])))),
        form(
            "accept",
            accept,
            field(
                "text",
                w(f"contest.ask.{what}", who=view.side_name(leader) if leader else ""),
                w.as_typed(offered),
            ),
            el("div.actions", submit(w("contest.accept"), "primary")),
        )
        if view.offers("accept")
        else None,
        key="rolled",
    )


def ending(view: ContestView) -> Node:
    w, state = view.w, view.state
    winner, victory = state.winner, view.setup.victory(state)
    tale = (
        el(
            "li",
            el("b", view.side_name(one.leader) if one.leader else w("contest.twist"), ". "),
            w.text(one.text),
        )
        for one in state.exchanges[-MOST_TOLD:]
        if one.text
    )
    return el(
        "div.stack.ending",
        finale(
            view.picture(),
            w("closing.ending"),
            w("contest.wins", who=view.side_name(winner)) if winner else w("decided.no_winner"),
            w.text(victory),
        ),
        el("ol", tale, start=max(1, len(state.exchanges) - MOST_TOLD + 1)),
        view.points_owed(),
        rule_links([Rule.CONTEST_WIN], w),
        look_back_fold(view, look_back),
        view.after_the_end(),
        key="ending",
    )
