"""A chapter's exercises, one at a time."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rpgcore.dice import new_seed
from rpgcore.exercises.kinds import AnyExercise, Call, Puzzle, Slip, after
from rpgcore.files.progress import Progress, Standing
from rpgcore.files.saves import dump_save, load_json, load_save
from rpgcore.game import AnyGame
from rpgcore.history import History
from widgets.learning.attempt import Attempt, Option, Reason, answers, help_for, quiz
from widgets.learning.paused import paused
from widgets.parts.autosave import Autosave
from widgets.parts.controls import BadInput, button
from widgets.parts.drafts import Embedding
from widgets.parts.rule_links import rule_links
from widgets.parts.saved_game import as_save
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.memory import Memory, inside, under
from widgets.runtime.site import Place
from widgets.runtime.view import AnyView, Context, Storage, View
from widgets.tables import table_for

MARKS = {"learnt": "✓", "missed": "↻"}


@dataclass(frozen=True)
class Draft:
    attempt: Attempt | None = None
    # The exercises of a review. They are fixed when it begins, so that one doesn't vanish as it is got right.
    due: tuple[AnyExercise, ...] = ()
    # The ids of those whose answer the reader has met here. Giving it straight back shows nothing.
    met: frozenset[str] = frozenset()


class ExerciseView(View[Draft]):
    def __init__(self, context: Context, exercises: Sequence[AnyExercise]) -> None:
        if not exercises or not all(isinstance(one, AnyExercise) for one in exercises):
            raise ValueError(f"this widget takes a list of exercises, not {exercises!r}")
        super().__init__(context, Draft())
        self.exercises = list(exercises)
        self.progress = Progress()
        # A puzzle's table, and its game as it was when it was last marked.
        self.table: AnyTable | None = None
        self._marked: History[Any, Any] | None = None

    def storage(self) -> Storage:
        return Autosave(self.context, "progress", self)

    def savable(self) -> object:
        return self.progress

    def dump(self) -> str:
        return dump_save(self.progress)

    def restore(self, save: str) -> None:
        self.progress = load_json(save, Progress)

    def reconcile(self, lost: str) -> None:
        self.progress = self.progress.updated_by(load_json(lost, Progress))

    @property
    def memory_name(self) -> str:
        return f"{type(self).__name__}:{self.exercises[0].id}:{len(self.exercises)}"

    def memory(self) -> Memory:
        draft = self.draft
        attempt = draft.attempt and vars(draft.attempt) | {
            "exercise": draft.attempt.exercise.id,
            "reason": bool(draft.attempt.reason),
        }
        memory = {"draft": json.dumps([attempt, [one.id for one in draft.due], sorted(draft.met)])}
        if self.table:
            memory |= {"game": as_save(self.table.history), **under("table", self.table.memory())}
        return memory

    def recall(self, memory: Memory) -> None:
        by_id, inputs = {one.id: one for one in self.exercises}, self.context.inputs
        held, due, met = json.loads(memory["draft"])
        self.choose(Draft(due=tuple(by_id[name] for name in due), met=frozenset(met)))
        if held is None:
            return
        attempt = Attempt(**held | {"exercise": by_id[held["exercise"]], "tried": tuple(held["tried"])})
        self.begin(exercise := attempt.exercise)
        reason = None
        if self.table and isinstance(exercise, Puzzle):
            self._marked = History.of(load_save(memory["game"]), self.table.history)
            self.table.listen_to(self._marked)
            self.context.inputs = inputs
            self.table.recall(inside("table", memory))
            if isinstance(slip := exercise.mark(self.table.game), Slip) and not attempt.is_over:
                reason = Reason(self.w.text(slip.why), slip.rule)
        elif held["reason"] and not isinstance(exercise, Puzzle):
            reason = quiz(exercise, attempt.seed, self.w).why_not(attempt.tried[-1])
        self._revise(replace(attempt, reason=reason))

    def inner_views(self) -> Iterable[AnyView | None]:
        return [self.table]

    @property
    def attempt(self) -> Attempt | None:
        return self.draft.attempt

    @property
    def listed(self) -> Sequence[AnyExercise]:
        return self.exercises

    def begin(self, exercise: AnyExercise, seed: int | None = None) -> None:
        self.table, self.context.inputs = None, {}
        if isinstance(exercise, Puzzle):
            embedding = Embedding(
                guided=True,
                given_moves=len(exercise.scene.moves),
                puzzle_moves=exercise.allowed,
                around_desk=lambda asked: (self._coaching(), asked),
            )
            self.table = table_for(self.context, exercise.scene, embedding)
            self._marked = self.table.history
        self.accent = "lornan" if exercise.rule.startswith("lornan.") else ""
        self._revise(Attempt(exercise, seed or new_seed()))
        self.context.moved_on()

    def handled(self) -> None:
        if self.attempt is None and self.listed:
            first = next((one for one in self.listed if self.progress.of(one) != "learnt"), self.listed[0])
            # Everyone's first question is the same, so that the web edition can have it in the page.
            self.begin(first, None if self.progress.of(first) else 1)
        elif self.attempt and self.table and self.table.history is not self._marked:
            self._marked = self.table.history
            self._judge(self.attempt, self.table.game)

    def draw(self) -> Child:
        attempt = self.attempt
        if attempt is None:
            return None
        w, exercise = self.w, attempt.exercise
        if isinstance(exercise, Puzzle) and self.table:
            table = el(f"div.guest.puzzle.{'over' if attempt.is_over else ''}", self.table.draw())
            # After a slip or the solution there is nothing more to play, until the reader goes back.
            table = paused(table) if attempt.reason or attempt.is_over else table
            body: Child = el("p.asking", w.text(exercise.text)), table
        else:
            assert not isinstance(exercise, Puzzle)
            asked = quiz(exercise, attempt.seed, w)
            body = asked.asked, answers(attempt, asked, self._answer, w), self._coaching()
        title = el(
            "div", el("p.label", w(f"exercise.kind.{exercise.kind}")), el("h3", w.text(exercise.title))
        )
        is_wide = bool(self.table) and any(node.has_class("wide") for node in el("div", body).walk())
        return el(
            f"div.sheet.stack.exercises.{'wide' if is_wide else ''}",
            self._strip(attempt),
            el("div.stack", title, body, key=f"attempt:{attempt.seed}"),
            self.footer(),
            data_landing=True,
            tabindex=-1,
        )

    def footer(self) -> Child:
        w, learnt = self.w, sum(self.progress.of(one) == "learnt" for one in self.exercises)
        review = el("a", w("exercise.to_review"), href=Place("08-reference", "review"))
        return el("p.note", w("exercise.score", n=learnt, of=len(self.exercises)), " ", review)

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
        if (
            attempt.solved
            and not (attempt.misses or attempt.hinted)
            and self.progress.of(attempt.exercise) == "missed"
        ):
            said.append(el("p.note", w("exercise.just_seen")))
        return el(
            "div.stack.tight.coach",
            el("div.stack.tight", said, role="status"),
            self._next_steps(attempt),
            data_reveal=bool(said) and len(said) + attempt.misses,
            data_news=bool(said),
        )

    def _said(self, kind: str, reason: Reason) -> Node:
        w = self.w
        return el(
            f"div.feedback.{kind}",
            el("p", el("b", w(f"exercise.{kind}")), " ", reason.text),
            rule_links([reason.rule], w),
        )

    def _next_steps(self, attempt: Attempt) -> Node:
        w, exercise, listed = self.w, attempt.exercise, self.listed

        def step(name: str, press: Callable[[], None], style: str = "") -> Node:
            return button(f"exercise:{name}", w(f"exercise.do.{name}"), press, style=style, is_move=True)

        steps = []
        if attempt.is_over:
            at = listed.index(exercise)
            rest = [one for one in (*listed[at + 1 :], *listed[:at]) if self.progress.of(one) != "learnt"]
            steps += [step("next", partial(self.begin, one), "primary") for one in rest[:1]]
            steps.append(
                step("another" if isinstance(exercise, Call) else "again", partial(self.begin, exercise))
            )
        elif attempt.misses:
            steps += [step("retry", self._retry, "primary")] * bool(self.table and attempt.reason)
            steps.append(
                step("solution", partial(self._show, attempt))
                if attempt.hinted
                else step("hint", partial(self._hint, attempt))
            )
        elif self.table:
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

    def _revise(self, attempt: Attempt) -> None:
        self.choose(replace(self.draft, attempt=attempt))

    def _record(self, attempt: Attempt, standing: Standing) -> None:
        self._revise(attempt)
        if standing == "missed" and not isinstance(attempt.exercise, Call):
            self.choose(replace(self.draft, met=self.draft.met | {attempt.exercise.id}))
        self.progress = self.progress.marking(attempt.exercise, standing)

    def _right(self, attempt: Attempt) -> None:
        exercise = attempt.exercise
        is_repeat = exercise.id in self.draft.met and self.progress.of(exercise) == "missed"
        is_unaided = not (attempt.misses or attempt.hinted or is_repeat)
        self._record(replace(attempt, solved=True), "learnt" if is_unaided else "missed")

    def _wrong(self, attempt: Attempt, reason: Reason) -> None:
        misses = attempt.misses + 1
        self._record(
            replace(attempt, reason=reason, misses=misses, hinted=attempt.hinted or misses > 1), "missed"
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
            replace(attempt, tried=(*attempt.tried, option), shown=attempt.hinted), asked.why_not(option)
        )

    def _judge(self, attempt: Attempt, game: AnyGame) -> None:
        puzzle, w = attempt.exercise, self.w
        assert isinstance(puzzle, Puzzle)
        if attempt.is_over:
            return
        if any(move.move not in puzzle.allowed for move in game.moves[len(puzzle.scene.moves) :]):
            raise BadInput(w("exercise.not_part"))
        mark = puzzle.mark(game)
        if not isinstance(mark, Slip):
            self._revise(attempt := replace(attempt, reason=None))
            if mark:
                self._right(attempt)
        elif attempt.reason is None:
            self._wrong(attempt, Reason(w.text(mark.why), mark.rule))
        else:
            # Going from one slip to another, by undo or redo, is no new miss.
            self._revise(replace(attempt, reason=Reason(w.text(mark.why), mark.rule)))

    def _hint(self, attempt: Attempt) -> None:
        self._revise(replace(attempt, hinted=True))

    def _retry(self) -> None:
        assert self.table
        self.table.start_again()
        self.notify(None)

    def _show(self, attempt: Attempt) -> None:
        if isinstance(puzzle := attempt.exercise, Puzzle) and self.table:
            self.table.game.go_to(after(puzzle.scene, puzzle.solutions[0]).history)
        self._record(replace(attempt, shown=True, reason=None), "missed")
