"""The scenes that come with the book."""

from pathlib import Path
from typing import Any

from rpgcore.files.opening import open_scene
from rpgcore.flaws import Unreadable
from rpgcore.scene import Scene

SCENES = Path(__file__).parent / "scenes"


def example(name: str) -> Scene[Any, Any]:
    """The scene in `book/scenes/NAME.toml`."""
    files = {path.stem: path for path in sorted(SCENES.glob("*.toml"))}
    if name not in files:
        raise ValueError(f"there is no example called {name!r}; there are: {', '.join(files)}")
    try:
        return open_scene(files[name].read_text(encoding="utf-8"))
    except Unreadable as error:
        raise ValueError(f"{name}.toml: {error}") from None


def every_example() -> list[Scene[Any, Any]]:
    return [example(path.stem) for path in sorted(SCENES.glob("*.toml"))]
