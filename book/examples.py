"""The scenes that come with the book."""

from pathlib import Path
from typing import Any

from rpgcore.data_files import BUILT, data_files
from rpgcore.files.saves import load_save
from rpgcore.flaws import Unreadable
from rpgcore.scene import Scene

SCENES = Path(__file__).parent / "scenes"


def example(name: str) -> Scene[Any, Any]:
    """The scene in `book/scenes/NAME.toml`."""
    files = data_files(SCENES)
    if name not in files:
        raise ValueError(f"there is no example called {name!r}; there are: {', '.join(files)}")
    return _scene_in(files[name])


def every_example() -> list[Scene[Any, Any]]:
    return [_scene_in(path) for path in data_files(SCENES).values()]


def _scene_in(path: Path) -> Scene[Any, Any]:
    if path.suffix == BUILT:
        return load_save(path.read_text(encoding="utf-8"))
    from rpgcore.files.opening import open_scene  # the web edition has read its scenes already

    try:
        return open_scene(path.read_bytes())
    except Unreadable as error:
        raise ValueError(f"{path.name}: {error}") from None
