"""What comes to the GM's table from outside: a file, a backup or a link."""

import hashlib
import re

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.files import links
from rpgcore.files.backup import SHELF, Backup, backup_in
from rpgcore.files.shelf import EveryKind, KeptScene, kept_from, things_on
from rpgcore.history import History
from rpgcore.kinds import AnyScene
from widgets.gm.gm_view import GmView
from widgets.gm.in_hand import has_begun
from widgets.gm.stored_shelf import entry_from, new_name
from widgets.parts import backing_up
from widgets.parts.controls import Upload
from widgets.runtime.notices import Notice


def open_file(view: GmView, file: Upload) -> None:
    from rpgcore.files import uploads  # with it come the readers of TOML and of Fari's files

    if backup := backup_in(file.data):
        _restore(view, file, backup)
        return
    w, name, opened = view.w, file.name, uploads.open_file(file.data)
    names = view.add_all(things_on(opened.shelf))
    view.imports = view.imports | {at: one.notes for at, one in zip(names, opened.imports, strict=False)}
    said = w("keep.opened", name=name) if len(names) == 1 else w("shelf.restored", name=name, n=len(names))
    view.notify(Notice("\n".join([said, *(one.explained(w) for one in opened.remarks)]), "info"))
    is_played = opened.scene and has_begun(opened.scene)
    view.take(names[0] if len(names) == 1 else None, "play" if is_played else "build")


def _restore(view: GmView, file: Upload, backup: Backup) -> None:
    writes = backup.to_store(file.held)
    view.shelve(
        {key.removeprefix(SHELF): entry_from(text) for key, text in writes.items() if key.startswith(SHELF)}
    )
    backing_up.restore(view.context, file.name, backup, writes, but_not=SHELF)
    view.take(None)


def open_link(view: GmView, fragment: str) -> bool:
    """Returns whether the link has been used up. A players' link stays, as the address of their page."""
    scene = links.unpack(fragment)
    if isinstance(scene, Adventure):
        view.take(view.add(kept_from(scene)), "play")
        view.notify(Notice(view.w("adventure.from_link"), "info"))
        return True
    if not isinstance(scene, EveryKind):
        view.take(view.add(kept_from(scene)))
        view.notify(Notice(view.w("shelf.from_sheet", who=scene.title), "info"))
        return True
    if not (found := re.match(rf"[^.]*\.[^.]*(?={re.escape(links.FOR_PLAYERS)})", fragment)):
        view.notify(Notice(view.w("shelf.from_link"), "info"))
        view.take(view.add(KeptScene(scene=scene)), "play")
        return True
    # The same link always leads back to the same game.
    mark = hashlib.sha256(found[0].encode(errors="replace")).hexdigest()[:12]
    name = next((name for name in view.shelf.things if name.endswith(mark)), None)
    if name is None:
        whole: AnyScene = scene
        copy = History.of(whole).for_players().scene
        view.shelve(
            {(name := new_name() + mark): KeptScene.model_validate({"scene": copy, "players_copy": True})}
        )
    view.take(name, "play", players_page=True)
    return False
