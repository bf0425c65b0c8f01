"""A chapter's exercises, one at a time."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from rpgcore.dice import new_seed
from rpgcore.exercises.kinds import AnyExercise, Call, Puzzle, Slip, after
from rpgcore.exercises.progress import Progress, Standing
from rpgcore.files.saves import dump_save, load_json
from rpgcore.history import History
from widgets.hosts.jupyter import Message, Widget
from widgets.learning.attempt import Attempt, Option, Reason, answers, help_for, quiz
from widgets.parts.autosave import Saving
from widgets.parts.controls import BadInput, button
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el
from widgets.tables import TABLES

MARKS = {"learnt": "✓", "missed": "↻"}


class ExerciseTable(Saving):
    def __init__(self, exercises: Sequence[AnyExercise], language: str) -> None:
        if not exercises or not all(isinstance(one, AnyExercise) for one in exercises):
            raise ValueError(f"{type(self).__name__} takes a list of exercises, not {exercises!r}")
        self.exercises = list(exercises)
        self.progress = Progress()
        self.attempt: Attempt | None = None
        super().__init__(language, "progress")

    def savable(self) -> object:
        return self.progress

    def dump(self) -> str:
        return dump_save(self.progress)

    def restore(self, save: str) -> None:
        self.progress = load_json(save, {"progress": Progress})

    def guests(self) -> Iterable[Widget | None]:
        return [self.attempt and self.attempt.table]

    @property
    def listed(self) -> list[AnyExercise]:
        return self.exercises

    def begin(self, exercise: AnyExercise) -> None:
        table = None
        if isinstance(exercise, Puzzle):
            table = TABLES[exercise.scene.kind].inside(self, exercise.scene)
            table.guided, table.puzzle_moves = True, exercise.allowed
            table.given_moves = len(exercise.scene.moves)
        self.attempt, self.game = Attempt(exercise, new_seed(), table), _game(exercise)
        self.position += 1

    def handle(self, message: Message) -> None:
        table = self.attempt and self.attempt.table
        history = table and table.history
        super().handle(message)
        if self.attempt is None and self.listed:
            self.begin(
                next((one for one in self.listed if self.progress.of(one) != "learnt"), self.listed[0])
            )
        elif self.attempt and table and self.attempt.table is table and table.history is not history:
            self._judge(self.attempt, table.history)

    def view(self) -> Child:
        attempt = self.attempt
        if attempt is None:
            return None
        w, exercise = self.w, attempt.exercise
        if isinstance(exercise, Puzzle) and attempt.table:
            table = el(f"div.guest.puzzle.{'over' if attempt.is_over else ''}", attempt.table.view())
            body: Child = el("p.asking", w.text(exercise.text)), table
        else:
            assert not isinstance(exercise, Puzzle)
            asked = quiz(exercise, attempt.seed, w)
            body = asked.asked, answers(attempt, asked, self._answer, w), self._coaching()
        title = el(
            "div", el("p.label", w(f"exercise.kind.{exercise.kind}")), el("h3", w.text(exercise.title))
        )
        is_wide = bool(attempt.table) and any(
            "wide" in node.attributes.get("class", "").split() for node in el("div", body).walk()
        )
        return el(
            f"div.sheet.stack.exercises.{'wide' if is_wide else ''}",
            self._strip(attempt),
            el("div.stack", title, body, key=f"attempt:{attempt.seed}"),
            self.footer(),
            self.unsaved_warning(),
            data_landing=True,
            tabindex=-1,
        )

    def footer(self) -> Child:
        w, learnt = self.w, sum(self.progress.of(one) == "learnt" for one in self.exercises)
        review = el("a", w("exercise.to_review"), href="08-reference.ipynb#review")
        return el("p.note", w("exercise.score", n=learnt, of=len(self.exercises)), " ", review)

    def on_desk(self, asked: Child) -> Child:
        return self._coaching(), asked

    def _coaching(self) -> Node | None:
        attempt, w = self.attempt, self.w
        if attempt is None:
            return None
        hint, solution = help_for(attempt, w)
        said: list[Child] = []
        if attempt.reason and not attempt.solved:
            said.append(self._said("wrong", attempt.reason))
        if attempt.hinted and not attempt.is_over:
            said.append(el("div.feedback.hint", el("p", el("b", w("exercise.hint")), " ", hint)))
        if attempt.is_over:
            said.append(self._said("right" if attempt.solved else "solution", solution))
        return el(
            "div.stack.tight.coach",
            el("div.stack.tight", said, role="status"),
            self._next_steps(attempt),
            data_reveal=bool(said) and len(said) + attempt.misses,
        )

    def onward(self) -> Child:
        return []

    def _said(self, kind: str, reason: Reason) -> Node:
        w = self.w
        return el(
            f"div.feedback.{kind}",
            el("p", el("b", w(f"exercise.{kind}")), " ", reason.text),
            rule_links([reason.rule], w),
        )

    def _next_steps(self, attempt: Attempt) -> Node:
        w, exercise, listed = self.w, attempt.exercise, self.listed

        def step(name: str, press: partial[None], style: str = "") -> Node:
            return button(f"exercise:{name}", w(f"exercise.do.{name}"), press, style=style, is_move=True)

        steps = []
        if attempt.is_over:
            at = listed.index(exercise)
            rest = [one for one in listed[at + 1 :] + listed[:at] if self.progress.of(one) != "learnt"]
            steps += [step("next", partial(self.begin, one), "primary") for one in rest[:1]]
            steps.append(
                step("another" if isinstance(exercise, Call) else "again", partial(self.begin, exercise))
            )
        elif attempt.misses:
            steps += [step("retry", partial(self._retry, attempt), "primary")] * bool(
                attempt.table and attempt.reason
            )
            steps.append(
                step("solution", partial(self._show, attempt))
                if attempt.hinted
                else step("hint", partial(self._hint, attempt))
            )
        elif attempt.table:
            # Someone may be stuck on a puzzle without ever making a wrong move.
            steps.append(
                step("solution", partial(self._show, attempt), "quiet")
                if attempt.hinted
                else step("hint", partial(self._hint, attempt), "quiet")
            )
        return el("div.actions", steps)

    def _strip(self, attempt: Attempt) -> Node:
        w = self.w

        def stop(number: int, exercise: AnyExercise) -> Node:
            standing = self.progress.of(exercise)
            said = ". ".join(
                filter(None, (str(number), w.text(exercise.title), standing and w(f"exercise.{standing}")))
            )
            label = str(number), el("small", MARKS[standing]) if standing else None
            here = exercise is attempt.exercise and "step"
            return button(
                f"exercise:{exercise.id}",
                label,
                partial(self.begin, exercise),
                style=f"round.stop.{standing or ''}",
                aria_label=said,
                aria_current=here,
            )

        return el(
            "div.stops",
            (stop(*pair) for pair in enumerate(self.listed, 1)),
            role="group",
            aria_label=w("exercise.all"),
        )

    def _record(self, attempt: Attempt, standing: Standing) -> None:
        self.attempt, self.progress = attempt, self.progress.marking(attempt.exercise, standing)

    def _right(self, attempt: Attempt) -> None:
        self._record(
            attempt._replace(solved=True), "missed" if attempt.misses or attempt.hinted else "learnt"
        )

    def _wrong(self, attempt: Attempt, reason: Reason) -> None:
        misses = attempt.misses + 1
        self._record(
            attempt._replace(reason=reason, misses=misses, hinted=attempt.hinted or misses > 1), "missed"
        )

    def _answer(self, option: Option) -> None:
        attempt = self.attempt
        assert attempt
        assert not isinstance(attempt.exercise, Puzzle)
        asked = quiz(attempt.exercise, attempt.seed, self.w)
        if option == asked.answer:
            self._right(attempt)
            return
        self._wrong(
            attempt._replace(tried=(*attempt.tried, option), shown=attempt.hinted), asked.why_not(option)
        )

    def _judge(self, attempt: Attempt, history: History[Any, Any]) -> None:
        puzzle, w = attempt.exercise, self.w
        assert isinstance(puzzle, Puzzle)
        if attempt.is_over or self.attempt is not attempt:
            return
        if any(step.move.move not in puzzle.allowed for step in history.steps[len(puzzle.scene.moves) :]):
            raise BadInput(w("exercise.not_part"))
        mark = puzzle.mark(history)
        if not isinstance(mark, Slip):
            self.attempt = attempt = attempt._replace(reason=None)
            if mark:
                self._right(attempt)
        elif attempt.reason is None:
            self._wrong(attempt, Reason(w.text(mark.why), mark.rule))
        else:
            # Playing on from a slip is no new miss.
            self.attempt = attempt._replace(reason=Reason(w.text(mark.why), mark.rule))

    def _hint(self, attempt: Attempt) -> None:
        self.attempt = attempt._replace(hinted=True)

    def _retry(self, attempt: Attempt) -> None:
        assert attempt.table
        attempt.table.start_again()
        self.notice = None

    def _show(self, attempt: Attempt) -> None:
        if isinstance(puzzle := attempt.exercise, Puzzle) and attempt.table:
            attempt.table.go_to(after(puzzle.scene, puzzle.solutions[0]))
        self._record(attempt._replace(shown=True, reason=None), "missed")


def _game(exercise: AnyExercise) -> str:
    return "lornan" if exercise.rule.startswith("lornan.") else "fate"
