"""The part of the GM's table that lays a table for the thing in hand, and shelves the moves made on it."""

from dataclasses import replace
from typing import Any

from rpgcore.fate.adventure.moves import CloseScene
from rpgcore.fate.adventure.setup import Adventure
from rpgcore.files.shelf import Kept
from rpgcore.game import Game
from rpgcore.history import History
from rpgcore.kinds import AnyScene
from rpgcore.scene import Move
from widgets.gm import in_hand
from widgets.gm.shelf_view import ShelfView
from widgets.parts.controls import button
from widgets.parts.drafts import Embedding, Manner, Running, Viewer
from widgets.parts.refusals import cut_short
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, el
from widgets.runtime.notices import Notice
from widgets.runtime.view import Context
from widgets.tables import table_for

# What a sheet offers between two sessions. The adventure itself begins the next one.
GROWING = Embedding(
    guided=True, given_moves=1, puzzle_moves=("recover", "swap", "raise", "rename", "take-stunt")
)


class PlayingView(ShelfView):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Whether this is the page of a players' link, which shows their scene and nothing else.
        self.players_page = False
        # The table that plays the scene in hand, and its game as it was when it was last put on the shelf.
        self.table: AnyTable | None = None
        self._shelved: History[Any, Any] | None = None
        self._laid_for: AnyScene | None = None
        self.manner, self.uses_real_dice = Manner(), False

    def revise(self, thing: Kept) -> None:
        """Put a new version in place of the thing in hand."""
        assert self.draft.in_hand
        self.shelve({self.draft.in_hand: thing})
        # This is no new revision. A field is sent as it loses the focus, and the click that took the focus
        # was made on the old drawing, yet must still count.
        self._lay_table()

    def advance(self, move: Move) -> None:
        """Make one of the moves that an adventure has between its scenes."""
        assert isinstance(self.thing, Adventure)
        self.go_on_with(self.thing.after(move))

    def close_scene(self) -> None:
        self.advance(CloseScene(rested=self.draft.rested))

    def go_on_with(self, adventure: Adventure, growing: str | None = None) -> None:
        self.table, self.context.inputs = None, {}
        self.choose(replace(self.draft, growing=growing, going_back=None, rested=False))
        self.revise(adventure)
        self.context.moved_on()

    def handled(self) -> None:
        """A move on the table goes on the shelf."""
        table, kept, name = self.table, self.thing, self.draft.in_hand
        if table and not table.guided:
            self.uses_real_dice = table.viewer.real_dice
        if table and name and kept and table.game.history is not self._shelved:
            self._shelved = table.game.history
            self.shelve({name: (kept := in_hand.with_played_part(kept, self._shelved))})
            self._laid_for = in_hand.played_part(kept, self.draft.growing)

    def _lay_table(self) -> None:
        """A table that is already laid stays, with its draft, and plays only what it doesn't yet have."""
        kept, table = self.thing, self.table
        if kept is None or (scene := in_hand.played_part(kept, self.draft.growing)) is None:
            self.table = None
            return
        if table and (
            table.scene.kind != scene.kind or (isinstance(kept, Adventure) and table.scene.id != scene.id)
        ):
            table = None
        if table and scene is self._laid_for:
            history = table.game.history
        else:
            history = History.of(scene, table.game.history if table else None)
        if table is None:
            table = table_for(
                self.context, Game(history), GROWING if scene.kind == "sheet" else self._embedding()
            )
        elif history is not table.game.history:
            table.listen_to(history, counts=False)
        table.scene = in_hand.as_now_prepared(kept, history.setup)
        self.table, self._shelved, self._laid_for = table, history, scene
        if said := cut_short(history, self.w):
            # Play goes on in a copy, so that the moves which were refused are never overwritten.
            self.choose(replace(self.draft, in_hand=self.add(in_hand.with_played_part(kept, history))))
            self.notify(Notice(f"{said} {self.w('save.copy_kept')}", "info"))

    def _embedding(self) -> Embedding:
        def onward() -> Child:
            leave = button(
                "adventure:onward", self.w("adventure.close"), self.close_scene, style="primary", is_move=True
            )
            return el("div.actions", leave) if isinstance(self.thing, Adventure) else None

        running = Running(
            lambda: self.manner,
            lambda: in_hand.reserves(self.thing, list(self.shelf.things.values())),
            onward,
        )
        viewer = Viewer(players_view=self.players_page, real_dice=self.uses_real_dice)
        return Embedding(
            viewer=viewer, players_page=self.players_page, running=None if self.players_page else running
        )
