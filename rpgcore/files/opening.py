"""Opens a scene's file, importing only the kind of scene that it holds."""

from typing import Any

from rpgcore.files.parsing import parse
from rpgcore.files.saves import require_format
from rpgcore.files.spelling import number_in
from rpgcore.files.validate import read, read_kind, with_keys_folded
from rpgcore.flaws import Flaw, Unreadable, nearest
from rpgcore.kinds import KINDS, AnyScene, scene_class
from rpgcore.model import Frozen
from rpgcore.scene import FORMAT, MOST_MOVES, Scene


def is_fari(data: object) -> bool:
    if isinstance(data, list):
        return True
    return (
        isinstance(data, dict)
        and "kind" not in data
        and bool({"fariType", "pages", "stressTracks"} & set(data))
    )


def read_stored(data: Any) -> Frozen:  # noqa: ANN401 (whatever the file holds)
    """The scene or the shelf that a file of ours holds."""
    table = with_keys_folded(data, ())
    if "format" not in table:
        misspelt = nearest("format", table).get("near")
        raise Unreadable(
            Flaw("unknown_key", (misspelt,), near="format") if misspelt else Flaw("no_format", ours=FORMAT)
        )
    require_format(number_in(table["format"]) or 0)
    if (kind := read_kind(table, [*KINDS, "shelf"])) in KINDS:
        return _within_limits(read(scene_class(kind), table))
    from rpgcore.files.shelf import Shelf  # a shelf needs every kind of scene

    shelf = read(Shelf, table)
    for kept in shelf.scenes:
        _within_limits(kept.scene)
    return shelf


def open_scene(file: bytes) -> AnyScene:
    if is_fari(data := parse(file)) or not isinstance(scene := read_stored(data), Scene):
        raise Unreadable(Flaw("not_a_scene"))
    return scene


def _within_limits(scene: AnyScene) -> AnyScene:
    if (moves := len(scene.moves + scene.undone)) > MOST_MOVES:
        raise Unreadable(Flaw("too_many", ("moves",), n=moves, most=MOST_MOVES))
    return scene
