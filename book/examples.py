"""The scenes that come with the book."""

from pathlib import Path
from typing import Any

from rpgcore.scene import Scene
from rpgcore.scene_files import read_scene

SCENES = Path(__file__).parent / "scenes"


def example(name: str) -> Scene[Any, Any]:
    """The scene in `book/scenes/NAME.toml`."""
    files = {path.stem: path for path in sorted(SCENES.glob("*.toml"))}
    if name not in files:
        raise ValueError(f"there is no example called {name!r}; there are: {', '.join(files)}")
    return read_scene(files[name])
