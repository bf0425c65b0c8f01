"""One go at one exercise: what is asked, and what is said of an answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from rpgcore.exercises.kinds import AnyExercise, Call, Guess, Puzzle, Spot
from rpgcore.rules import Rule
from widgets.learning.calls import Worded
from widgets.parts.controls import button
from widgets.runtime.markup import Child, el
from widgets.runtime.wording import Wording

Option = str | int


class Reason(NamedTuple):
    text: str
    rule: Rule


@dataclass(frozen=True)
class Attempt:
    exercise: AnyExercise
    seed: int
    tried: tuple[Option, ...] = ()
    # Why the last answer was wrong. A first wrong answer gets this, a second the hint, a third the solution.
    reason: Reason | None = None
    misses: int = 0
    hinted: bool = False
    solved: bool = False
    shown: bool = False

    @property
    def is_over(self) -> bool:
        return self.solved or self.shown


class Quiz(NamedTuple):
    """An exercise with answers to choose from, in the reader's language."""

    asked: Child
    options: dict[Option, str]
    answer: Option
    why_not: Callable[[Any], Reason]
    hint: str
    solution: Reason


def quiz(exercise: Call | Guess | Spot, seed: int, w: Wording) -> Quiz:
    rule = exercise.rule
    if isinstance(exercise, Call):
        question = exercise.question(seed)
        worded = Worded(exercise.topic, question, w)
        rule = question.facts["aim"].rule if "aim" in question.facts else rule
        return Quiz(
            (el("p.asking", worded.say("ask")), worded.picture(seed)),
            {option: worded.option(option) for option in question.options},
            question.answer,
            lambda option: Reason(worded.why_not(option), rule),
            worded.say("hint"),
            Reason(worded.say("because"), rule),
        )
    if isinstance(exercise, Guess):
        answer, chance = exercise.answer, exercise.chance
        fraction = f" ({chance.numerator}/{chance.denominator})" if chance.denominator < 10**4 else ""

        def why_not(guess: int) -> Reason:
            way, why = ("higher", exercise.if_low) if guess < answer else ("lower", exercise.if_high)
            return Reason(f"{w(f'guess.{way}')} {w.text(why)}", rule)

        exact = f"{w('exercise.exact', chance=w.chance(chance) + fraction)} {w.text(exercise.because)}"
        guesses: dict[Option, str] = {guess: f"{guess}%" for guess in exercise.percentages}
        return Quiz(
            el("p.asking", w.text(exercise.text)),
            guesses,
            answer,
            why_not,
            w.text(exercise.hint),
            Reason(exact, rule),
        )
    (mistake,), lines = exercise.mistakes, exercise.lines
    return Quiz(
        el("p.asking", w("exercise.spot_ask")),
        {at: w.text(line.text) for at, line in enumerate(lines)},
        mistake,
        lambda at: Reason(f"{w('exercise.spot_fine')} {w.text(lines[at].why)}", lines[at].rule),
        w.text(exercise.hint),
        Reason(w.text(lines[mistake].why), lines[mistake].rule),
    )


def help_for(attempt: Attempt, w: Wording) -> tuple[str, Reason]:
    """The hint, and the solution."""
    exercise = attempt.exercise
    if isinstance(exercise, Puzzle):
        return w.text(exercise.hint), Reason(w.text(exercise.because), exercise.rule)
    asked = quiz(exercise, attempt.seed, w)
    return asked.hint, asked.solution


def answers(attempt: Attempt, asked: Quiz, choose: Callable[[Option], None], w: Wording) -> Child:
    def one(option: Option, label: str) -> Child:
        fate = (
            "right"
            if attempt.is_over and option == asked.answer
            else "wrong"
            if option in attempt.tried
            else ""
        )
        said = el("span.spoken", " ", w(f"exercise.was_{fate}")) if fate else None
        enabled = not (fate or attempt.is_over)
        return button(
            f"answer:{option}",
            (label, said),
            partial(choose, option),
            style=f"option.{fate}",
            enabled=enabled,
            is_move=True,
        )

    return el(
        f"div.options.{'account' if isinstance(attempt.exercise, Spot) else ''}",
        (one(*pair) for pair in asked.options.items()),
    )
