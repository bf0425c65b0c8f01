"""Progress through the whole book, rule by rule, and a second go at what was missed."""

from collections.abc import Sequence
from itertools import groupby

from rpgcore.exercises.kinds import AnyExercise
from rpgcore.files.backup import backup_in
from rpgcore.files.progress import Progress
from widgets.learning.exercises import MARKS, Draft, ExerciseView
from widgets.parts import backing_up
from widgets.parts.controls import BadInput, Upload, button, fold, upload
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.notices import Notice
from widgets.runtime.site import Place


class ReviewView(ExerciseView):
    @property
    def listed(self) -> Sequence[AnyExercise]:
        return self.draft.due

    def draw(self) -> Child:
        if self.attempt:
            return super().draw()
        w = self.w
        missed = [one for one in self.exercises if self.progress.of(one) == "missed"]
        rules = dict.fromkeys(one.rule for one in self.exercises)
        learnt = sum(self.progress.of_rule(rule) == "learnt" for rule in rules)

        def begin() -> None:
            self.choose(Draft(due=tuple(missed)))

        start = button("review", w("review.start", n=len(missed)), begin, style="primary", is_move=True)
        forget = button("forget", w("review.forget"), self._forget, enabled=bool(self.progress.rules))
        return el(
            "div.sheet.stack",
            el("p.asking", w("review.score", n=learnt, of=len(rules)), role="status"),
            None if missed else el("p.note", w("review.nothing_missed" if learnt else "review.nothing_yet")),
            el("div.actions", start if missed else None, forget),
            el(
                "div.actions",
                button(
                    "review:download",
                    w("backup.download"),
                    lambda: backing_up.back_up(self.context, {}),
                    style="small",
                ),
                upload("review:upload", w("backup.restore"), self._restore, style="small", restores=True),
            ),
            el("p.note", w("backup.holds")),
            el("div.folds", fold("by-rule", w("review.by_rule"), lambda: self._by_rule())),
            data_landing=True,
            tabindex=-1,
        )

    def footer(self) -> Child:
        def close() -> None:
            self.draft, self.table, self.accent = Draft(), None, ""

        return el("div.actions", button("review:close", self.w("review.close"), close, style="quiet"))

    def _by_rule(self) -> Child:
        w = self.w

        def line(rule: str, chapter: str) -> Node:
            standing = self.progress.of_rule(rule)
            said = f"{MARKS[standing]} {w(f'exercise.{standing}')}" if standing else w("review.untried")
            return el(
                f"li.{standing or ''}",
                el("a", w(f"rule.{rule}"), href=Place(chapter, rule)),
                el("span", said),
            )

        rules = sorted(dict.fromkeys(one.rule for one in self.exercises), key=lambda rule: rule.chapter)
        return [
            el(
                "div",
                el("h3.label", w(f"chapter.{chapter}")),
                el("ul.standings", (line(rule, chapter) for rule in own)),
            )
            for chapter, own in groupby(rules, key=lambda rule: rule.chapter)
        ]

    def _restore(self, file: Upload) -> None:
        if (backup := backup_in(file.data)) is None:
            raise BadInput(self.w("backup.not_one", name=file.name))
        backing_up.restore(self.context, file.name, backup, backup.to_store(file.held))

    def _forget(self) -> None:
        before, self.progress = self.progress, Progress()

        def undo() -> None:
            self.progress = before.updated_by(self.progress)

        self.notify(Notice(self.w("review.forgotten"), "info", offer=(self.w("table.undo"), undo)))
