"""What the GM is told when they have edited a scene that is already being played."""

from rpgcore.fate.hiding import still_in_sight
from rpgcore.files.shelf import KeptScene
from widgets.gm.gm_view import GmView
from widgets.parts import sharing
from widgets.parts.controls import button
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Node, el


def edited_since(view: GmView) -> Node | None:
    w, kept, table = view.w, view.thing, view.table
    if table is None or table.guided:
        return None
    edited = kept.edited if isinstance(kept, KeptScene) else table.scene
    if edited is None or edited == table.game.history.setup:
        return None
    restart = button("restart", w("play.restart"), table.start_again, is_move=True)
    download = button(
        "edited:download",
        w("play.download_edited"),
        lambda: sharing.download_scene(view.context, edited),
        style="quiet",
    )
    return el(
        "div.afterword.stack.tight",
        el("p", w("play.edited"), " ", in_sight(view, table)),
        el("div.actions", restart, download),
    )


def in_sight(view: GmView, table: AnyTable) -> str | None:
    kept = view.thing
    edited = kept.edited if isinstance(kept, KeptScene) else table.scene
    names = still_in_sight(table.game.history, edited) if edited else []
    return view.w("play.in_sight", names=view.w.quoted_listing(names)) if names else None
