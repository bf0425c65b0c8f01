"""What every table adds to its game: what the browser keeps of it, its log, and the pieces of its layout."""

import hashlib
import json
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, ClassVar, Self, TypeAlias

from rpgcore.files.saves import dump_save, load_save
from rpgcore.game import Game
from rpgcore.history import History
from rpgcore.kinds import AnyScene
from rpgcore.rules import Event
from rpgcore.scene import MoveT, StateT
from widgets.parts.autosave import Autosave
from widgets.parts.controls import button
from widgets.parts.drafts import Embedding
from widgets.parts.game_view import GameView, SceneT, TableDraftT, question_in
from widgets.parts.log import Entry, log_view
from widgets.parts.pictures import vignette
from widgets.parts.saved_game import SavedGame, as_save
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.memory import Memory, packed, unpacked
from widgets.runtime.view import Context, Storage

__all__ = ["AnyTable", "SceneT", "Table", "TableDraftT"]

LOG_PAGE = 20


class Table(GameView[SceneT, StateT, MoveT, TableDraftT]):
    """The functions that draw a table are given its view, so the view is given their `layout` in turn."""

    accent = "fate"
    # The fields of the viewer that the browser remembers.
    remembered: ClassVar[tuple[str, ...]] = ("real_dice",)

    def __init__(
        self,
        context: Context,
        played: SceneT | Game[StateT, MoveT],
        layout: Callable[[Self], Child],
        embedding: Embedding | None = None,
    ) -> None:
        self._layout: Callable[[Any], Child] = layout
        self._printed: tuple[AnyScene, str] | None = None
        self.autosaves = embedding is None and not isinstance(played, Game)
        super().__init__(context, played, embedding)

    @abstractmethod
    def tell(self, event: Event) -> Entry: ...

    @property
    def log_length(self) -> int:
        return 2

    def draw(self) -> Child:
        return self._layout(self)

    # What the browser keeps.

    def storage(self) -> Storage:
        return (
            Autosave(self.context, f"scene:{self.scene.id}", SavedGame(self), self)
            if self.autosaves
            else Storage()
        )

    @property
    def memory_name(self) -> str | None:
        return f"scene:{self.scene.id}" if self.autosaves else None

    def memory(self) -> Memory:
        likes = self.viewer.one_language, self.viewer.earlier_lines
        memory = {}
        if self.draft != self.blank_draft():
            memory = {"draft": packed(self.draft), "scene": self._fingerprint()}
        memory |= {"place": json.dumps([question_in(self.history), *likes])}
        return memory | ({"aside": as_save(self.aside)} if self.aside else {})

    def recall(self, memory: Memory) -> None:
        if "place" not in memory:
            return
        question, one_language, earlier_lines = json.loads(memory["place"])
        self.viewer = replace(self.viewer, one_language=one_language, earlier_lines=earlier_lines)
        if "aside" in memory and self.aside is None:
            self.aside = History.of(load_save(memory["aside"]), self.game.history)
        if "draft" in memory:
            self.draft = unpacked(type(self.draft), memory["draft"], self.scene.kind)
            if memory["scene"] != self._fingerprint():
                self.draft = self.draft_in_new_scene(self.draft, self.setup)
        else:
            self.draft = self.blank_draft()
        # Another tab may have played on since this draft was made.
        self._go_on_from(question)

    def _fingerprint(self) -> str:
        setup = self.game.history.setup
        if self._printed is None or self._printed[0] is not setup:
            self._printed = setup, hashlib.sha256(dump_save(setup).encode()).hexdigest()[:12]
        return self._printed[1]

    def switches(self) -> dict[str, bool]:
        return {name: getattr(self.viewer, name) for name in self.remembered}

    def set_switches(self, switches: Mapping[str, object]) -> None:
        chosen = {name: switches.get(name) is True for name in self.remembered}
        self.viewer = replace(
            self.viewer, **chosen | {"players_view": True} if self.embedding.players_page else chosen
        )
        self._followed = self.history

    # The pieces that every layout has.

    def move_button(self, key: str, label: Child, move: MoveT, style: str = "") -> Node | None:
        if not self.offers(move.move):
            return None
        return button(key, label, lambda: self.play(move), style=style, is_move=True)

    def picture(self) -> Node | None:
        """The scene's vignette. An exercise does without it, so that its question comes first."""
        return None if self.is_puzzle else vignette(self.setup.picture, self.w)

    def opening_picture(self) -> Node | None:
        """When the scene ends, its picture moves to the ending."""
        return None if self.state.ended else self.picture()

    def heading(self, style: str = "") -> Node:
        setup, w = self.setup, self.w
        intro = el("p.story", w.text(setup.intro)) if setup.intro else None
        return el("div", el(f"h3.{style}", w.text(setup.title)), intro)

    def desk(self, body: Child) -> Node:
        """The one thing being asked now."""
        return el(
            "div.desk", self.embedding.around_desk(body), data_asks=True, data_landing=True, tabindex=-1
        )

    def after_the_end(self) -> Child:
        if self.guided:
            return self.embedding.onward()
        if self.has_gm and self.embedding.running and (onward := self.embedding.running.onward()):
            return onward
        again = button("replay", self.w("closing.again"), self.play_again, style="primary", is_move=True)
        return el("div.actions", again)

    def log_view(self) -> Node:
        length = self.log_length + self.viewer.earlier_lines
        events = list(islice(self.history.latest_events(), length + 1))
        entries = [self.tell(event) for event in events[:length]]
        earlier = self._show_earlier if len(events) > length else None
        spoken = " ".join((entries[0].sentence, entries[0].arithmetic)) if entries else ""
        return el("div", log_view(entries, earlier, self.w), el("p.spoken", spoken, role="status"))

    def _show_earlier(self) -> None:
        self.viewer = replace(self.viewer, earlier_lines=self.viewer.earlier_lines + LOG_PAGE)


AnyTable: TypeAlias = Table[Any, Any, Any, Any]
