"""The guided first game: the chapters' own tables, one after another, with a coach."""

from collections.abc import Iterable

from rpgcore.exercises.guided import GuidedGame
from rpgcore.fate.characters import Character
from rpgcore.files.saves import dump_save, load_json
from rpgcore.files.shelf import Shelf
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.game import AnyGame, Game
from rpgcore.history import History
from rpgcore.kinds import AnyScene
from rpgcore.rules import BASICS
from widgets.fate.board_table import AnyBoardTable, BoardTable
from widgets.fate.compel_offers import next_offer
from widgets.fate.pieces import fate_points, index_card
from widgets.parts.autosave import Autosave
from widgets.parts.controls import button
from widgets.parts.drafts import Embedding
from widgets.parts.refusals import cut_short
from widgets.parts.rule_links import rule_links
from widgets.parts.saved_game import reconcile
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.memory import Memory, inside, under
from widgets.runtime.notices import Notice
from widgets.runtime.site import Place
from widgets.runtime.view import AnyView, Context, Storage, View
from widgets.tables import table_for


class FirstGameView(View[None]):
    """It has no draft of its own. The reader's choices are in the draft of its table."""

    def __init__(self, context: Context, game: GuidedGame) -> None:
        if not isinstance(game, GuidedGame):
            raise ValueError(f"FirstGame takes a guided game, not {game!r}")
        super().__init__(context, None)
        self.guided = game
        # The scenes that are over, and the table of the one in play. After the last scene there is no table.
        self.played: tuple[AnyGame, ...] = ()
        self.table: AnyBoardTable | None = self._table_for(game.next_scene(()))
        # The save of the run that was put aside for a new one.
        self.aside: str | None = None

    def storage(self) -> Storage:
        return Autosave(self.context, "first-game", self)

    def savable(self) -> object:
        return self.table.history if self.table else self.played

    def dump(self) -> str:
        games = (*self.played, self.table.game) if self.table else self.played
        return dump_save(Shelf.model_validate({"scenes": [{"scene": one.history.scene} for one in games]}))

    def restore(self, save: str) -> str | None:
        scenes: list[AnyScene] = [kept.scene for kept in load_json(save, Shelf).scenes]
        if not scenes or [one.kind for one in scenes] != [
            act.scene.kind for act in self.guided.acts[: len(scenes)]
        ]:
            raise Unreadable(Flaw("damaged"))
        games = [Game(History.of(scene)) for scene in scenes]
        at = next((at for at, one in enumerate(games) if one.history.cut_short), len(games) - 1)
        if self.table and at == len(self.played) and self.context.is_open:
            # Another tab has moved in the same scene, so this one's table stays, with its draft.
            self.table.listen_to(History.of(scenes[at], self.table.history))
            self.played = tuple(games[:at])
        else:
            self._go_to(tuple(games[:at]), self._table_for(games[at]))
        return cut_short(games[at].history, self.w)

    def reconcile(self, lost: str) -> None:
        scenes = load_json(lost, Shelf).scenes
        if self.table and len(scenes) == len(self.played) + 1:
            reconcile(self.table, History.of(scenes[-1].scene))

    def memory(self) -> Memory:
        memory = under(f"act{len(self.played)}", self.table.memory()) if self.table else {"epilogue": "true"}
        return memory | ({"aside": self.aside} if self.aside else {})

    def recall(self, memory: Memory) -> None:
        self.aside = memory.get("aside")
        if self.table and "epilogue" in memory and self._is_finished:
            self._go_on()
        elif self.table:
            self.table.recall(inside(f"act{len(self.played)}", memory))

    @property
    def _is_finished(self) -> bool:
        return (
            self.table is not None
            and self.table.game.is_over
            and not self.guided.acts[len(self.played) + 1 :]
        )

    def _bring_back(self) -> None:
        """The two runs change places, so neither is lost."""
        assert self.aside
        earlier, self.aside = self.aside, self.dump()
        self.restore(earlier)
        if self._is_finished:
            self._go_on()

    def inner_views(self) -> Iterable[AnyView | None]:
        return [self.table]

    def draw(self) -> Child:
        w, at = self.w, len(self.played)
        acts = (
            el("li", el("b", str(number + 1)), " ", w.text(act.name), aria_current=number == at and "step")
            for number, act in enumerate(self.guided.acts)
        )
        other = button("other-run", w("first.other_run"), self._bring_back, style="quiet", is_move=True)
        body = el("div.guest", self.table.draw(), key=f"act:{at}") if self.table else self._epilogue()
        return el(
            "div.sheet.wide.stack.first-game",
            # A new scene is read from its title.
            el("ol.acts-strip", acts, data_news=not (self.table and self.table.history.steps)),
            body,
            el("div.toolbar", other) if self.aside else None,
            data_landing=True,
            tabindex=-1,
        )

    def _coached(self, asked: Child) -> Child:
        w, table = self.w, self.table
        assert table
        tips = self.guided.acts[len(self.played)].tips_now(table.game)
        said = (el("div.feedback.tip", el("p", w.text(tip.text)), rule_links(tip.rules, w)) for tip in tips)
        # Passing over a compel would be refusing it for free.
        compel = next_offer(table) if any(tip.compel for tip in tips) else None
        return el(
            "div.stack.coached",
            el("div.stack.tight.coach", said, role="status"),
            (table.afterword(), compel) if compel else asked,
        )

    def _onward(self) -> Child:
        w, at = self.w, len(self.played) + 1
        label = (
            w("first.next", scene=self.guided.acts[at].name) if self.guided.acts[at:] else w("first.finish")
        )
        return el("div.actions", button("onward", label, self._go_on, style="primary", is_move=True))

    def _table_for(self, played: AnyScene | AnyGame) -> AnyBoardTable:
        table = table_for(
            self.context, played, Embedding(guided=True, around_desk=self._coached, onward=self._onward)
        )
        assert isinstance(table, BoardTable)
        return table

    def _go_to(self, played: tuple[AnyGame, ...], table: AnyBoardTable | None) -> None:
        self.played, self.table, self.context.inputs = played, table, {}
        self.context.moved_on()

    def _go_on(self) -> None:
        assert self.table
        played = (*self.played, self.table.game)
        is_last = len(played) == len(self.guided.acts)
        self._go_to(played, None if is_last else self._table_for(self.guided.next_scene(played)))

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
            self.aside, offer = self.dump(), (w("table.bring_back"), self._bring_back)
            self._go_to((), self._table_for(self.guided.next_scene(())))
            self.notify(Notice(w("table.started_again"), "info", offer=offer))

        return el(
            "div.stack.ending",
            el("h3", w("first.done")),
            el("p.tale", w("first.epilogue")),
            el("div.two-sides", map(member, self.guided.crew_after(self.played).values())),
            el(
                "div.actions",
                el("a.button.primary", w("first.to_basics"), href=Place(BASICS)),
                button("replay", w("closing.again"), again, is_move=True),
            ),
        )
