"""The row of stages, each with its odds or its result, and the odds of them all together."""

from rpgcore.fate.challenge.moves import Reveal
from rpgcore.fate.challenge.plans import chance_done, tasks_done_odds
from rpgcore.fate.challenge.state import Task
from rpgcore.rules import Rule
from widgets.fate.challenge.challenge_view import ChallengeView
from widgets.fate.pieces import effect_stamp, rating
from widgets.parts.charts import chart, odds_bars
from widgets.parts.controls import button
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import percent


def stage_cards(view: ChallengeView) -> Node:
    tasks = [task for task in view.state.standing if task.result or not view.state.ended]
    return el(
        "ol.stages", (el("li", _card(view, task)) for task in tasks), aria_label=view.w("challenge.stages")
    )


def tally_odds(view: ChallengeView) -> Node | None:
    w, state = view.w, view.state
    plans = {task.stage.id: view.plan_for(task) for task in state.standing if not task.result}
    if not all(map(view.knows_odds, plans.values())):
        return None
    chances = tasks_done_odds(state, plans)
    labels = [str(count) for count in range(len(chances))]
    figure = odds_bars(labels, chances, ["accent"] * len(chances), w("challenge.odds_axis"))
    with_hidden = any(task.stage.hidden for task in state.standing)
    return el(
        "div.tally",
        el("h4.label", w("challenge.odds_title")),
        chart(figure, labels, chances, w("challenge.odds_axis")),
        el("p.note", w("challenge.odds_note"), [" ", w("challenge.odds_hidden")] if with_hidden else None),
        rule_links([Rule.CHALLENGE_ODDS], w),
    )


def _card(view: ChallengeView, task: Task) -> Node:
    w, stage, state = view.w, task.stage, view.state
    name = el("span.stage-name", w.text(stage.name))
    if task.result:
        return el(
            "div.stage.settled",
            name,
            el("span.stage-status", effect_stamp(task.result.roll, task.result.effect, w)),
        )
    plan = view.plan_for(task)
    against = (
        w("challenge.against", who=view.name(plan.against.by))
        if plan.against
        else rating(stage.difficulty, w)
    )
    face = name, el("span.stage-difficulty", against)
    odds: Child = None
    if view.knows_odds(plan):
        odds = percent(chance_done(state, task, plan)), " ", w("challenge.chance")
    if stage.hidden:
        reveal = view.move_button(f"card-reveal:{stage.id}", w("gm.reveal"), Reveal(stage=stage.id), "small")
        return el(
            "div.stage.hidden",
            face,
            el("span.stage-status", odds),
            el("span.stage-secret", w("gm.hidden"), reveal),
        )
    in_hand = view.task is not None and view.task.stage.id == stage.id
    return button(
        f"stage:{stage.id}",
        (face, el("span.stage-status", w("challenge.rolling") if in_hand and state.pending else odds)),
        lambda: view.select(stage.id),
        style="stage",
        enabled=state.pending is None,
        aria_pressed=str(in_hand).lower(),
    )
