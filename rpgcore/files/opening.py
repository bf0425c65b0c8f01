"""Opens whatever file a reader hands over: a scene, a shelf, or characters from Fari."""

from typing import NamedTuple

from rpgcore.files import fari
from rpgcore.files.parsing import parse
from rpgcore.files.saves import KINDS, AnyScene, require_format
from rpgcore.files.shelf import KeptScene, Shelf, shelf_of
from rpgcore.files.spelling import number_in
from rpgcore.files.validate import read_one_of, with_keys_folded
from rpgcore.flaws import Flaw, Unreadable, nearest
from rpgcore.scene import FORMAT, MOST_MOVES


class Opened(NamedTuple):
    shelf: Shelf
    # The scene, when the file is a single one.
    scene: AnyScene | None = None
    # For Fari's characters, in the shelf's order.
    imports: tuple[fari.Import, ...] = ()


def open_file(file: bytes) -> Opened:
    data = parse(file)
    if fari.is_fari(data):
        imports = fari.read_characters(data)
        return Opened(shelf_of(*(one.character for one in imports)), imports=imports)
    table = with_keys_folded(data, ())
    if "format" not in table:
        misspelt = nearest("format", table).get("near")
        raise Unreadable(
            Flaw("unknown_key", (misspelt,), near="format") if misspelt else Flaw("no_format", ours=FORMAT)
        )
    require_format(number_in(table["format"]) or 0)
    stored = read_one_of((*KINDS.values(), Shelf), table)
    if isinstance(stored, Shelf):
        opened = Opened(stored)
    else:
        assert isinstance(stored, AnyScene)
        opened = Opened(shelf_of(KeptScene(scene=stored)), stored)
    for kept in opened.shelf.scenes:
        if (moves := len(kept.scene.moves + kept.scene.undone)) > MOST_MOVES:
            raise Unreadable(Flaw("too_many", ("moves",), n=moves, most=MOST_MOVES))
    return opened


def open_scene(file: bytes) -> AnyScene:
    if (scene := open_file(file).scene) is None:
        raise Unreadable(Flaw("not_a_scene"))
    return scene
