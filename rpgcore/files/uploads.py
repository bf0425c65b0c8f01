"""Opens whatever file a GM hands over: a scene, a shelf, or characters from Fari."""

from typing import NamedTuple

from rpgcore.files import fari
from rpgcore.files.opening import is_fari, read_stored
from rpgcore.files.parsing import parse
from rpgcore.files.shelf import EveryKind, KeptScene, Shelf, shelf_of
from rpgcore.kinds import AnyScene


class Opened(NamedTuple):
    shelf: Shelf
    # The scene, when the file is a single one.
    scene: AnyScene | None = None
    # For Fari's characters, in the shelf's order.
    imports: tuple[fari.Import, ...] = ()


def open_file(file: str | bytes) -> Opened:
    data = parse(file)
    if is_fari(data):
        imports = fari.read_characters(data)
        return Opened(shelf_of(*(one.character for one in imports)), imports=imports)
    stored = read_stored(data)
    if isinstance(stored, Shelf):
        return Opened(stored)
    assert isinstance(stored, EveryKind)
    return Opened(shelf_of(KeptScene(scene=stored)), stored)
