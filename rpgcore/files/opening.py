"""Opens a scene's file, importing only the kind of scene that it holds."""

from typing import Any

from rpgcore.files.migrations import up_to_date
from rpgcore.files.mistakes import left_out
from rpgcore.files.parsing import parse
from rpgcore.files.spelling import with_keys_folded
from rpgcore.files.validate import read, read_kind
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.kinds import KINDS, AnyScene, scene_class
from rpgcore.model import FORMAT, Frozen
from rpgcore.scene import MOST_MOVES, Scene


def is_fari(data: object) -> bool:
    if isinstance(data, list):
        return True
    return (
        isinstance(data, dict)
        and "kind" not in data
        and bool({"fariType", "pages", "stressTracks"} & set(data))
    )


def read_stored(data: dict[str, Any]) -> Frozen:
    """The scene or the shelf that a file of ours holds."""
    table = with_keys_folded(data)
    if "format" not in table:
        raise Unreadable(left_out("format", table, Flaw("no_format", ours=FORMAT)))
    table = up_to_date(table)
    if (kind := read_kind(table, [*KINDS, "shelf"])) in KINDS:
        return _within_limits(read(scene_class(kind), table))
    from rpgcore.files.shelf import Shelf  # a shelf needs every kind of scene

    shelf = read(Shelf, table)
    for kept in shelf.scenes:
        _within_limits(kept.scene)
    return shelf


def open_scene(file: str | bytes) -> AnyScene:
    if is_fari(data := parse(file)) or not isinstance(scene := read_stored(data), Scene):
        raise Unreadable(Flaw("not_a_scene"))
    return scene


def _within_limits(scene: AnyScene) -> AnyScene:
    if (moves := len(scene.moves + scene.undone)) > MOST_MOVES:
        raise Unreadable(Flaw("too_many", ("moves",), n=moves, most=MOST_MOVES))
    return scene
