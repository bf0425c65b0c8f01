"""The guided first game: the chapters' own tables, one after another, with a coach."""

from collections.abc import Iterable
from typing import Any

from rpgcore.exercises.guided import GuidedGame
from rpgcore.fate.characters import Character
from rpgcore.files.saves import dump_save, load_json
from rpgcore.files.shelf import Shelf
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.history import History
from rpgcore.scene import Scene
from widgets.fate.board_table import BoardTable
from widgets.fate.compel_offers import next_offer
from widgets.fate.pieces import fate_points, index_card
from widgets.hosts.jupyter import Notice, Widget
from widgets.parts.autosave import Saving
from widgets.parts.controls import button
from widgets.parts.refusals import cut_short
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el
from widgets.tables import TABLES


class FirstGame(Saving):
    def __init__(self, game: GuidedGame, language: str) -> None:
        if not isinstance(game, GuidedGame):
            raise ValueError(f"FirstGame takes a guided game, not {game!r}")
        self.guided = game
        # The scenes that are over.
        self.played: list[History[Any, Any]] = []
        self.table: BoardTable[Any, Any] | None = None
        super().__init__(language, "first-game")
        self._lay(game.next_scene([]))
        self._stored = self.savable()

    def savable(self) -> object:
        return self.table.history if self.table else self.played

    def dump(self) -> str:
        histories = self.played + ([self.table.history] if self.table else [])
        return dump_save(Shelf.model_validate({"scenes": [{"scene": one.scene} for one in histories]}))

    def restore(self, save: str) -> str | None:
        scenes = [kept.scene for kept in load_json(save, {"shelf": Shelf}).scenes]
        if not scenes or [one.kind for one in scenes] != [
            act.scene.kind for act in self.guided.acts[: len(scenes)]
        ]:
            raise Unreadable(Flaw("damaged"))
        histories: list[History[Any, Any]] = [History.of(scene) for scene in scenes]
        at = next((at for at, one in enumerate(histories) if one.cut_short), len(histories) - 1)
        self.played = histories[:at]
        self._lay(histories[at].setup, histories[at])
        return cut_short(histories[at], self.w)

    def guests(self) -> Iterable[Widget | None]:
        return [self.table]

    def view(self) -> Child:
        w, at = self.w, len(self.played)
        acts = (
            el("li", el("b", str(number + 1)), " ", w.text(act.name), aria_current=number == at and "step")
            for number, act in enumerate(self.guided.acts)
        )
        body = el("div.guest", self.table.view(), key=f"act:{at}") if self.table else self._epilogue()
        return el(
            "div.sheet.wide.stack.first-game",
            el("ol.acts-strip", acts),
            body,
            self.unsaved_warning(),
            data_landing=True,
            tabindex=-1,
        )

    def on_desk(self, asked: Child) -> Child:
        w, table = self.w, self.table
        assert table
        tips = self.guided.acts[len(self.played)].tips_now(table.history)
        said = (el("div.feedback.tip", el("p", w.text(tip.text)), rule_links(tip.rules, w)) for tip in tips)
        # Passing over a compel would be refusing it for free.
        compel = next_offer(table) if any(tip.compel for tip in tips) else None
        return el(
            "div.stack.coached",
            el("div.stack.tight.coach", said, role="status"),
            (table.afterword(), compel) if compel else asked,
            # After each move it is brought into view, so that a beginner never has to look for the way on.
            data_reveal=len(table.history.steps) or None,
        )

    def onward(self) -> Child:
        w, at = self.w, len(self.played) + 1
        label = (
            w("first.next", scene=self.guided.acts[at].name) if self.guided.acts[at:] else w("first.finish")
        )
        return el("div.actions", button("onward", label, self._go_on, style="primary", is_move=True))

    def _lay(self, scene: Scene[Any, Any], history: History[Any, Any] | None = None) -> None:
        table = TABLES[scene.kind].inside(self, scene)  # type: ignore[attr-defined]
        assert isinstance(table, BoardTable)
        table.guided, self.table = True, table
        table.go_to(history or table.history)

    def _go_on(self) -> None:
        assert self.table
        self.played = [*self.played, self.table.history]
        if self.guided.acts[len(self.played) :]:
            self._lay(self.guided.next_scene(self.played))
        else:
            self.table = None
            self.position += 1

    def _epilogue(self) -> Node:
        w = self.w

        def member(who: Character) -> Node:
            wounds = [
                index_card(w(f"severity.{one.severity.name.lower()}"), w.text(one.name), style="consequence")
                for one in who.consequences
            ]
            name = el("p.told-head", el("b", w.text(who.name)), fate_points(who.starting_points, w))
            return el(
                "div.stack.tight",
                name,
                el("div.cards", wounds) if wounds else el("p.note", w("first.unhurt")),
            )

        def again() -> None:
            played = self.played
            self.played = []
            self._lay(self.guided.next_scene([]))
            self.notice = Notice(
                w("table.started_again"), kind="info", offer=(w("table.bring_back"), lambda: back(played))
            )

        def back(played: list[History[Any, Any]]) -> None:
            self.played, self.table = played, None

        return el(
            "div.stack.ending",
            el("h3", w("first.done")),
            el("p.tale", w("first.epilogue")),
            el("div.two-sides", map(member, self.guided.crew_after(self.played).values())),
            el(
                "div.actions",
                el("a.button.primary", w("first.to_basics"), href="01-basics.ipynb"),
                button("replay", w("closing.again"), again, is_move=True),
            ),
        )
