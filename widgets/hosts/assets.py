"""The browser's half of every widget, read from `static/`."""

from base64 import b64encode
from functools import cache
from importlib.util import find_spec
from pathlib import Path

STATIC = Path(__file__).parent.parent / "static"
LOADER = STATIC / "loader.js"
PICTURES = STATIC / "pictures"
# These come first, so that a widget's own styles can outrank them.
SHARED_STYLES = ("theme", "controls", "table", "pieces", "lessons", "cast")


def scripts() -> dict[str, str]:
    """The source of each module, by the name under which the others import it."""
    paths = sorted(set(STATIC.glob("*.js")) - {LOADER})
    return {f"./{path.name}": path.read_text(encoding="utf-8") for path in paths}


def styles() -> str:
    paths = [STATIC / f"{name}.css" for name in SHARED_STYLES]
    paths += sorted(set(STATIC.glob("*.css")) - set(paths))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@cache
def inlined(picture: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode((PICTURES / f'{picture}.svg').read_bytes()).decode()}"


def package_folder(name: str) -> Path:
    """Found without importing it: plotly is slow to import, and only its files are needed."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent


def plotly_script() -> Path:
    return package_folder("plotly") / "package_data" / "plotly.min.js"
