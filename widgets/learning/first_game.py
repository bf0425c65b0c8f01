"""The first game: a lesson that asks one thing at a time, and keeps its run in the browser."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from rpgcore.exercises.guided import GuidedGame
from rpgcore.exercises.guided_run import Run
from rpgcore.game import Game
from rpgcore.text import Text
from widgets.learning.first_game_desk import Writing, desk
from widgets.learning.first_game_ending import ending
from widgets.learning.first_game_pieces import hero_sheet, progress
from widgets.parts.autosave import Autosave
from widgets.parts.controls import button, typed
from widgets.parts.drafts import Embedding
from widgets.parts.pictures import vignette
from widgets.parts.refusals import cut_short
from widgets.parts.table import AnyTable
from widgets.runtime.inputs import DESK
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.memory import Memory, inside, under
from widgets.runtime.notices import Notice
from widgets.runtime.view import AnyView, Context, Storage, View
from widgets.tables import table_for


@dataclass(frozen=True)
class Draft:
    # Whether the reader sent an empty field, and has been given an idea in it.
    prompted: bool = False


class FirstGameView(View[Draft]):
    def __init__(self, context: Context, game: GuidedGame) -> None:
        if not isinstance(game, GuidedGame):
            raise ValueError(f"FirstGame takes a guided game, not {game!r}")
        super().__init__(context, Draft())
        self.run = Run.begun(game, arranged=True)
        # A scene that was begun with an earlier release is finished at an ordinary table.
        self.table: AnyTable | None = None
        # The save of the run that was put aside for a new one.
        self.aside: str | None = None

    # What the browser keeps.

    def storage(self) -> Storage:
        return Autosave(self.context, "first-game", self)

    def savable(self) -> object:
        return self.run

    def dump(self) -> str:
        return self.run.dumps()

    def restore(self, save: str) -> str | None:
        self._go_to(Run.loads(self.run.game, save))
        return cut_short(self.run.history, self.w)

    def reconcile(self, lost: str) -> None:
        if lost != self.dump():
            self._put_aside(lost, self.w("table.clash"))

    def memory(self) -> Memory:
        at_table = under(f"act{self.run.at}", self.table.memory()) if self.table else {}
        return {**super().memory(), **at_table, **({"aside": self.aside} if self.aside else {})}

    def recall(self, memory: Memory) -> None:
        super().recall(memory)
        self.aside = memory.get("aside")
        if self.table:
            self.table.recall(inside(f"act{self.run.at}", memory))

    def inner_views(self) -> Iterable[AnyView | None]:
        return [self.table]

    def handled(self) -> None:
        if self.table and self.table.game.history is not self.run.history:
            self.run = self.run.with_history(self.table.game.history)

    # Playing.

    def _go_to(self, run: Run) -> None:
        self.run, self.draft, self.table = run, Draft(), None
        if not (run.is_over or run.is_as_written):
            embedding = Embedding(guided=True, onward=self._leave_table)
            self.table = table_for(self.context, Game(run.history), embedding)
        self.context.forget(DESK)
        self.context.moved_on()

    def _answer(self, given: Text) -> None:
        self._go_to(self.run.answering(given))

    def _write(self, fields: Mapping[str, str]) -> None:
        """An empty field is never filled in unseen: an idea is put in it, to be kept or changed."""
        assert self.run.blank
        if not fields.get("text", "").strip():
            self.choose(Draft(prompted=True))
            return
        text, (_, ideas) = typed(fields, "text", self.w), self.run.blank
        # An idea that is kept as it stands goes on following the reader's language.
        self._answer(next((one for one in ideas if self.w.as_typed(one) == text), text))

    def _put_aside(self, save: str, said: str) -> None:
        self.aside = save
        self.notify(Notice(said, "info", offer=(self.w("table.bring_back"), self._bring_back)))

    def _begin(self, arranged: bool) -> None:
        self.aside = self.dump()
        self._go_to(Run.begun(self.run.game, arranged))

    def _bring_back(self) -> None:
        """The two runs change places, so neither is lost."""
        assert self.aside
        earlier, self.aside = self.aside, self.dump()
        self.restore(earlier)

    # Drawing.

    def draw(self) -> Child:
        run, w = self.run, self.w
        if self.table:
            body: Child = self._earlier_run(), el("div.guest", self.table.draw(), key=f"act:{run.at}")
        elif run.is_over:
            body = ending(run, self._begin, self._toolbar(), w)
        else:
            asked = desk(run, self._answer, Writing(self._write, self.draft.prompted), self.context)
            body = el("div.columns", el("div.stack", asked, self._toolbar()), hero_sheet(run, self.context))
        # Until the first answer the chapter's own picture stands in, so that the first button is on screen.
        is_under_way = run.answers and not (self.table or run.is_over)
        return el(
            "div.sheet.wide.stack.first-game",
            vignette(run.game.acts[run.at].scene.picture, w) if is_under_way else None,
            progress(run, w, is_news=not (self.table and self.table.history.steps)),
            body,
            data_landing=True,
            tabindex=-1,
        )

    def _toolbar(self) -> Child:
        run, w = self.run, self.w
        undo = button(
            "undo", w("table.undo"), lambda: self._go_to(run.undo()), style="quiet", enabled=bool(run.answers)
        )
        redo = self._button("redo", lambda: self._go_to(run.redo())) if run.can_redo else None
        dice = el("span.note", w("first.arranged" if run.arranged else "first.free"))
        return el("div", el("div.toolbar", undo, redo, dice), el("div.toolbar", self._other_run()))

    def _other_run(self) -> Node | None:
        return self._button("other-run", self._bring_back) if self.aside else None

    def _button(self, key: str, press: Callable[[], None]) -> Node:
        return button(key, self.w(f"first.do.{key}"), press, style="quiet", is_move=True)

    def _earlier_run(self) -> Node:
        anew = self._button("begin-lesson", lambda: self._begin(True))
        return el(
            "div.feedback.tip",
            el("p", self.w("first.earlier_run")),
            el("div.toolbar", anew, self._other_run()),
        )

    def _leave_table(self) -> Child:
        run, w = self.run, self.w
        label = w("first.finish") if run.is_over else w("first.next", scene=run.game.acts[run.at + 1].name)

        def go_on() -> None:
            self._go_to(run if run.is_over else run.in_next_scene())

        return el("div.actions", button("onward", label, go_on, style="primary", is_move=True))
