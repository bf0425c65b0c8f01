"""A table's game as the browser keeps it: opening the save, and settling with another tab."""

from functools import lru_cache
from typing import Any, Protocol

from rpgcore.files.saves import SaveWriter, dump_save, load_save
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.game import AnyGame
from rpgcore.history import History, shared_start
from rpgcore.kinds import AnyScene
from widgets.parts.refusals import cut_short
from widgets.runtime.view import Context


class Playing(Protocol):
    """The part of a table that a save is opened on."""

    context: Context
    game: AnyGame
    scene: AnyScene

    def listen_to(self, history: History[Any, Any]) -> None: ...

    def put_aside(self, history: History[Any, Any], said: str, offer: str = ...) -> None: ...


@lru_cache(maxsize=2)
def as_save(history: History[Any, Any]) -> str:
    return dump_save(history.scene)


class SavedGame:
    def __init__(self, table: Playing) -> None:
        self._table, self._laid_out = table, table.game.history
        self._writer = SaveWriter()

    def savable(self) -> object:
        return self._table.game.history

    def dump(self) -> str:
        return self._writer.dump(self._table.game.history.scene)

    def restore(self, save: str) -> str | None:
        table, context = self._table, self._table.context
        history, given = self._opened(save), self._laid_out
        # A scene that was opened from a file has another id. With the same id, ours has been edited.
        is_edited = history.setup.id == given.setup.id and history.setup != given.setup
        if context.is_open or (table.game.history is given and not is_edited):
            table.listen_to(history)
        elif table.game.history is not given:
            # A program has played this table before the browser could show it, and its game comes first.
            table.put_aside(history, context.w("table.played_by_program"))
        elif history.steps and context.site.turns_pages:
            # A reader of the book goes on with their game. Someone in a notebook wants to see their edit.
            table.listen_to(history)
            table.put_aside(given, context.w("table.older_scene"), "table.play_newer")
        elif history.steps:
            table.put_aside(history, context.w("table.newer_scene"))
        return cut_short(history, context.w)

    def reconcile(self, lost: str) -> None:
        reconcile(self._table, self._opened(lost))

    def _opened(self, save: str) -> History[Any, Any]:
        if (scene := load_save(save)).kind != self._table.scene.kind:
            raise Unreadable(Flaw("damaged"))
        return History.of(scene.illustrated_as(self._laid_out.setup), self._table.game.history)


def reconcile(table: Playing, lost: History[Any, Any]) -> None:
    """This tab's moves are made after the other's. If they can't be, this tab's game is put aside."""
    theirs = table.game.history
    ours = lost.moves[shared_start(lost.moves, theirs.moves) :]
    both = theirs.with_those_allowed(ours)
    if lost.setup != theirs.setup or len(both.steps) < len(theirs.steps) + len(ours):
        table.put_aside(lost, table.context.w("table.clash"))
    elif ours:
        table.listen_to(both)
