"""The end of the first game: how the story came out, what was learnt, and where to go next."""

from collections.abc import Callable
from functools import partial

from rpgcore.exercises.guided_run import Run
from rpgcore.fate.characters import Character
from rpgcore.rules import BASICS, CHARACTERS
from widgets.fate.pieces import fate_points, index_card
from widgets.parts.controls import button
from widgets.parts.pictures import finale, portrait, vignette
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.site import Place
from widgets.runtime.wording import Wording


def ending(run: Run, begin: Callable[[bool], None], toolbar: Child, w: Wording) -> Node:
    told = list(run.ending())
    title = [one.title for one in told if one.title][-1]
    last_words = [one.out.text for one in run.history.state.conditions.values() if one.out][-1]
    story = el(
        "div.stack.ending",
        finale(
            vignette(run.game.acts[-1].scene.picture, w),
            w("closing.ending"),
            w.text(title),
            " ".join(w.text(one.text) for one in told if one.title),
            heading="h3",
        ),
        el("p.story", w("first.quoted", words=last_words)),
        el("p", " ".join(w.text(one.text) for one in told if not one.title)),
        el("p.feedback.tip", el("b", w("first.done")), " ", w("first.epilogue")),
        el(
            "div.answers",
            el("a.button.primary", w("first.to_basics"), href=Place(BASICS)),
            el("a.button", w("first.to_characters"), href=Place(CHARACTERS)),
            _again("replay", partial(begin, False), w),
            _again("start-again", partial(begin, True), w),
        ),
        toolbar,
        data_asks=True,
    )
    crew = (_member(who, w) for who in run.game.crew_after(run.histories).values())
    return el("div.columns", story, el("div.stack.hero", crew, _learnt(run, w)))


def _again(key: str, begin: Callable[[], None], w: Wording) -> Node:
    label = el("span", w(f"first.do.{key}")), " ", el("small", w(f"first.note.{key}"))
    return button(key, label, begin, is_move=True)


def _member(who: Character, w: Wording) -> Node:
    wounds = [
        index_card(
            w(f"harm.slot.{one.severity.name.lower()}").capitalize(), w.text(one.name), style="consequence"
        )
        for one in who.consequences
    ]
    name = el("h4.label.portrayed", portrait(who, w), w("first.takes_on", who=who.name))
    return el(
        "div.stack.tight",
        el("div.told-head", name, fate_points(who.starting_points, w)),
        el("div.cards", wounds) if wounds else el("p.note", w("first.unhurt")),
    )


def _learnt(run: Run, w: Wording) -> Child:
    if not run.arranged:
        return None
    goals = [goal for at, act in enumerate(run.game.acts) for goal in act.goals if run.has_done(at, goal)]
    lines = (
        el(
            "li",
            el("a.rule", el("span.rule-name", w.text(goal.name)), href=Place(goal.rule.chapter, goal.rule)),
        )
        for goal in goals
    )
    return el("div", el("h4.label", w("first.learnt")), el("ul.done-list", lines))
