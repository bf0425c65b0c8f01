"""Each side's victories and dice, and how their chances have moved."""

from collections.abc import Sequence
from fractions import Fraction

from rpgcore.fate.actions import Action, Outcome
from rpgcore.fate.characters import Approach, Character
from rpgcore.fate.contest.moves import Effort
from rpgcore.fate.contest.odds import exchanges_with_these_sides, odds_before, odds_now
from rpgcore.fate.rolls import MOST_HELPERS, STUNT_BONUS, Roll
from widgets.fate.contest.contest_view import ContestView
from widgets.fate.contest.victories import victories
from widgets.fate.pieces import bonus_in_words, dice, stamp, way_of_acting
from widgets.fate.roll_choices import helper_choice
from widgets.parts.charts import chart, odds_lines, series_mark
from widgets.parts.controls import dropdown, toggle
from widgets.parts.pictures import portrait, with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import percent, signed

MOST_CHARTED = 20


def scoreboard(view: ContestView) -> Node:
    state = view.state
    title = view.w("contest.final") if state.ended else view.w("contest.exchange", n=len(state.exchanges) + 1)
    odds: Sequence[Fraction | None] = [None] * len(state.scores)
    if _knows_odds(view) and not state.ended and not view.is_puzzle:
        odds = odds_now(state, view.plans)
    rows = (_row(view, one, chance) for one, chance in zip(state.scores, odds, strict=True))
    return el("div", el("h4", title), el("ol.scoreboard.contestants", rows))


def _knows_odds(view: ContestView) -> bool:
    return all(view.knows(one.by) for one in view.plans.values())


def chances(view: ContestView) -> Node | None:
    w, state = view.w, view.state
    if not _knows_odds(view):
        return None
    charted = exchanges_with_these_sides(state)[-MOST_CHARTED:]
    names = list(map(view.side_name, state.scores))
    odds = [*(odds_before(state, exchange) for exchange in charted), odds_now(state, view.plans)]
    note = "dice" if state.rolls or state.preparing else "plans"
    key = (
        el("li", series_mark(at), el("span", name), el("b", percent(chance)))
        for at, (name, chance) in enumerate(zip(names, odds[-1], strict=True))
    )
    return el(
        "div",
        el("h4.label", w("contest.chances")),
        chart(
            odds_lines(names, odds, w("contest.axis"), charted.start), names, odds[-1], w("contest.chances")
        ),
        el("ul.series", key),
        el("p.note", w(f"contest.chances_note.{note}")),
    )


def _row(view: ContestView, side: str, chance: Fraction | None) -> Node:
    w, state = view.w, view.state
    doing: Child = None
    if side in state.rolls:
        doing = _rolled(view, side, state.rolls[side])
    elif side in state.forfeited:
        doing = el("p.note", w("contest.forfeited"))
    elif not (state.ended or view.embedding.is_shown):
        doing = _planned(view, side)
    to_win = None if chance is None else el("small.to-win", view.w("contest.to_win", chance=percent(chance)))
    leading = "leading" if side in (state.leader, state.winner) else ""
    return el(
        f"li.{leading}",
        el(
            "div.side",
            portrait(state.members(side)[0], w),
            el("b", w.text(state.called(side))),
            victories(state.scores[side], w),
            to_win,
        ),
        el("div.doing", doing),
        key=f"side:{side}",
    )


def _planned(view: ContestView, side: str) -> Child:
    w, plan = view.w, view.plans[side]
    who, team = view.state.character(plan.by), view.state.members(side)
    ways = [
        (one, f"{way_of_acting(who, one, w)} {signed(who.rating(one))}")
        for one in dict.fromkeys([*who.ways_to_act, plan.approach])
    ]
    if not view.knows(who.id):
        return el("p.note", w("contest.waiting"))
    if view.guided and not who.is_pc:
        return el("p", dict(ways)[plan.approach])
    said = el("span.spoken", w("contest.how", who=who.name))
    label = said if who.mook else with_icon(plan.approach, said)
    stunts = (
        toggle(
            f"stunt:{who.id}:{stunt.id}",
            f"{w.text(stunt.name)} {signed(STUNT_BONUS)}",
            plan.stunt == stunt.id,
            lambda on, one=stunt.id: view.replan(plan.but(stunt=one if on else None)),  # type: ignore[misc]
        )
        for stunt in who.fitting_stunts(plan.approach, Action.OVERCOME)
    )

    def act(approach: Approach) -> None:
        view.replan(view.setup.effort(who, approach).but(helpers=plan.helpers))

    own = dropdown(f"approach:{who.id}", label, ways, plan.approach, act), stunts
    return (_roller(view, plan, team), own, _helpers(view, plan, team)) if team[1:] else own


def _roller(view: ContestView, plan: Effort, team: list[Character]) -> Node:
    w, side = view.w, team[0].side
    names = ((one.id, w("contest.rolls", who=view.name(one.id))) for one in team if view.knows(one.id))

    def hand_over(who: str) -> None:
        view.replan(view.setup.rolled_by(view.state.character(who), team))

    label = el("span.spoken", w("contest.who_rolls", who=view.side_name(side)))
    return dropdown(f"roller:{side}", label, names, plan.by, hand_over)


def _helpers(view: ContestView, plan: Effort, team: list[Character]) -> Child:
    others = [one.id for one in team if one.id != plan.by]
    many = el("p.note", view.w("contest.many_helpers")) if len(plan.helpers) > MOST_HELPERS else None
    return helper_choice(view, others, plan.helpers, lambda them: view.replan(plan.but(helpers=them))), many


def _rolled(view: ContestView, side: str, roll: Roll) -> Child:
    w, state, won = view.w, view.state, view.state.victories[side]
    roller = f"{view.name(state.roller(side))}: " if state.members(side)[1:] else ""
    scores = (
        stamp(Outcome.STYLE if won > 1 else Outcome.SUCCESS, w("contest.victories", n=won)) if won else None
    )
    return (
        dice(roll.faces, len(view.state.exchanges), w),
        el("span.bonuses", el("small", roller, bonus_in_words(roll, w)), " ", scores),
        el("b.total", signed(roll.total)),
    )
