"""The one thing that the first game is asking: its words, the pieces that it is about, and its controls."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rpgcore.exercises.guided import Blank
from rpgcore.exercises.guided_choices import Choice
from rpgcore.exercises.guided_run import Run
from rpgcore.fate.challenge import state as challenge
from rpgcore.fate.conflict import state as conflict
from rpgcore.fate.conflict.events import Moved
from rpgcore.fate.contest import state as contest
from rpgcore.fate.moves import Invoke
from rpgcore.text import Text
from widgets.fate.pieces import fate_points, roll_view
from widgets.learning import first_game_pieces as pieces
from widgets.learning import first_game_words as words
from widgets.parts.controls import button, field, form, submit
from widgets.parts.pictures import with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context
from widgets.runtime.wording import Wording

Answering: TypeAlias = Callable[[Text], None]


class Writing(NamedTuple):
    """What takes the words in the field, and whether the field is to hold an idea."""

    write: Callable[[Mapping[str, str]], None]
    prompted: bool


def desk(run: Run, answer: Answering, writing: Writing, context: Context) -> Node:
    w, step, at = context.w, run.question.step, run.position
    blank, ideas = run.blank or (None, [])
    title, coach = (blank.title, blank.coach) if blank else (step.title, step.coach)
    after = " ".join(words.afterword(run, w))
    table, tip = _on_the_table(run, answer, context), el("p.feedback.tip", w.text(coach)) if coach else None
    said = el(
        "div.stack.said",
        el("p.afterword", after) if after else None,
        el(
            "div.told-head",
            el("h3", w.text(title)),
            fate_points(at.state.purse(at.hero), w) if run.knows("aspects") else None,
        ),
        el("p.story", w.text(step.story)) if step.story else None,
        # The coach points at the table, except before a roll, where the table uses what the coach explains.
        (tip, table) if step.asks == "roll" else (table, tip),
        aria_live="polite",
    )
    asked = _writing(run, blank, ideas, answer, writing, w) if blank else _choices(run, answer, w)
    return el("div.desk", said, asked, data_asks=True, data_landing=True, tabindex=-1)


def _on_the_table(run: Run, answer: Answering, context: Context) -> Child:
    w, question, at = context.w, run.question, run.position
    state, asks = at.state, question.step.asks

    def card(aspect: str) -> Node:
        return pieces.aspect_card(state.aspect(aspect), state, at.hero, w)

    if at.moment == "rolled":
        return _dice(run, context)
    if question.plan.way:
        return _described(run, w)
    if asks == "compel":
        return el("div.slips", card(at.scene.ready_compels(state)[0].aspect))
    made = el("div.slips", map(card, run.newest_aspects)) if run.newest_aspects else None
    if isinstance(state, contest.State):
        return pieces.rivals(run, {}, w), made
    if isinstance(state, conflict.State) and asks == "move":
        going = {one.which: partial(answer, one.key) for one in question.choices}
        return pieces.zone_map(state, going, at.hero, w)
    if isinstance(state, conflict.State) and state.clash and state.clash.hit and state.clash.defender:
        # While a consequence is being named, the tracks are shown as it will leave them.
        absorbing = question.chosen and at.is_defending and question.chosen.move
        marked = (at.after(absorbing) if absorbing else at).history
        hit = el("p.standing", words.standing(at, w))
        return el("div", hit, pieces.harm_tracks(marked, state.clash.defender, context))
    if isinstance(state, conflict.State) and any(isinstance(one, Moved) for one in run.latest_events):
        return pieces.zone_map(state, {}, at.hero, w)
    return made


def _dice(run: Run, context: Context) -> Child:
    w, at = context.w, run.position
    state = at.state
    if isinstance(state, challenge.State):
        return roll_view(state.require_roll().roll, run.history.throws, w)
    verdict = el("p.standing", words.standing(at, w))
    if isinstance(state, contest.State):
        return pieces.rivals(run, state.rolls, w), verdict
    assert isinstance(state, conflict.State)
    clash = state.require_clash()
    assert clash.roll
    assert clash.defence
    assert clash.defender
    boxes = None
    if not at.is_defending:
        name = el("b", w.text(state.fighter(clash.defender).name))
        boxes = el("p.target", name, pieces.harm_tracks(run.history, clash.defender, context))
    return pieces.rivals(run, {clash.act.by: clash.roll, clash.defender: clash.defence}, w), verdict, boxes


def _described(run: Run, w: Wording) -> Child:
    at, plan = run.position, run.question.plan
    assert plan.way
    quoted = el("p.story", w("first.quoted", words=plan.way.text))
    if run.question.step.asks != "roll":
        return quoted
    ratings = pieces.approaches(at.state.character(at.hero), at.approach_for(plan), w)
    return quoted, el("p", " ".join(words.how_it_is_rolled(run, w))), ratings


def _choices(run: Run, answer: Answering, w: Wording) -> Child:
    offered = run.question.choices

    def control(choice: Choice) -> Node:
        style = "primary" if choice is offered[-1] else ""
        if isinstance(choice.move, Invoke):
            label: Child = _invocation(run, choice.move, w)
            style += ".bare"
        else:
            name, note = words.label(choice, run, w)
            label = (
                el("span", with_icon(choice.approach, name) if choice.approach else name),
                (" ", el("small", note)) if note else None,
            )
        return button(choice.key, label, partial(answer, choice.key), style=style, is_move=True)

    def row(choice: Choice) -> str:
        return {"invoke": "hand", "approach": "six"}.get(choice.kind, "list")

    return [el(f"div.answers.{name}", map(control, some)) for name, some in groupby(offered, row)]


def _invocation(run: Run, move: Invoke, w: Wording) -> Node:
    at = run.position
    price = w("first.invoke.free" if move.free else "first.invoke.paid")
    why = None if move.free else at.act.helps.get(move.aspect, w("first.invoke.say_why"))
    gain = w("first.invoke.gain", result=words.standing(at.after(move), w))
    foot = el("span.card-free", el("span", price), " ", el("span", gain))
    return pieces.aspect_card(
        at.state.aspect(move.aspect), at.state, at.hero, w, el("small", w.text(why)) if why else None, foot
    )


def _writing(
    run: Run, blank: Blank, ideas: list[Text], answer: Answering, writing: Writing, w: Wording
) -> Node:
    taken_back = run.undone[-1].given if run.undone else None
    written = ideas[0] if writing.prompted else taken_back
    ready = (
        button(f"idea:{at}", w.text(idea), partial(answer, idea), style="small", is_move=True)
        for at, idea in enumerate(ideas)
    )
    label = w("first.prompted") if writing.prompted else w.text(blank.label)
    return form(
        "write",
        writing.write,
        field("text", label, w.as_typed(written), hint=w("first.write")),
        el("div.ideas", ready),
        el("div.answers", submit(w.text(blank.button), "primary")),
    )
