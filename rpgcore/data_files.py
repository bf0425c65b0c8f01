"""The project's own TOML files. The web edition has them as JSON instead, which is much quicker to read."""

import json
from pathlib import Path
from typing import Any

# The ending of a file that the web edition's build has already read.
BUILT = ".built"


def data_files(folder: Path) -> dict[str, Path]:
    """By their names, without the ending."""
    return {path.stem: path for path in sorted(folder.glob("*")) if path.suffix in (".toml", BUILT)}


def read_data(path: Path) -> dict[str, Any]:
    text = path.read_text(encoding="utf-8")
    if path.suffix == BUILT:
        data: dict[str, Any] = json.loads(text)
        return data
    import tomllib  # the web edition seldom needs it

    return tomllib.loads(text)
