"""Gathers the Python that the browser will run, has it compiled, and packs it."""

import gzip
import json
import re
import zipfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

from book.chapters import BOOK
from book.examples import SCENES, example
from book.finder.examples import language_file
from book.finder.search import STORED
from book.page_finder import game_of_page
from book.pages.prepare import cells_on_the_page
from book.site.archives import ENDING
from book.site.failure import CannotBuild, node_program, run
from book.site.folder import write_files
from book.site.pages import read_notebook
from book.site.runtime import Package
from book.site.stand_ins import lightened, with_stand_ins
from rpgcore.data_files import BUILT, read_data
from rpgcore.files.saves import dump_save
from rpgcore.phrases import LANGUAGES

ROOT = BOOK.parent
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
NOT_IN_A_BROWSER = (
    *("*/__pycache__/*", "*/.*", "*.pyi", "*.typed", "*.dist-info/*"),
    *("book/server/*", "book/pages/*", "book/share/*", "book/words/*", "book/cli.py", "book/check.py"),
    *("book/settings.py", "widgets/static/*", "widgets/hosts/figures.py"),
    *("widgets/hosts/jupyter.py", "pydantic/v1/*", "pydantic/mypy.py", "pydantic/experimental/*"),
    "book/finder/keeping.py",
    *("charset_normalizer/cli/*", "charset_normalizer/*.so", "segno/cli.py", "segno/helpers.py"),
)
OF_THE_SITE = tuple(
    f"book/site/{name}.py" for name in ("__init__", "archives", "cells", "generated", "validators")
)
# These are fetched only when a reader opens the finder.
OF_THE_FINDER = ("snowballstemmer/", STORED.relative_to(ROOT).as_posix())


class Bundle(NamedTuple):
    # Each is compressed here, since a host may not do it.
    packs: dict[str, bytes]
    # What each code cell shows, by chapter and by cell.
    drawn: dict[str, dict[str, Any]]


def make_bundle(runtime: Mapping[str, Package], work: Path) -> Bundle:
    pyodide = {name: runtime["pyodide"].member(name) for name in PYODIDE}
    pyodide["python_stdlib.zip"] = with_stand_ins(pyodide["python_stdlib.zip"])
    write_files(work / "pyodide", pyodide)
    write_files(work / "packages", dict(_libraries(runtime)) | dict(_our_files()))
    run([node_program("node"), Path(__file__).with_name("compiling.mjs")], work, "python_failed")
    paths = sorted(path for path in (work / "packages").rglob("*") if path.is_file())
    files = {path.relative_to(work / "packages").as_posix(): path.read_bytes() for path in paths}
    finder = {name: files.pop(name) for name in list(files) if name.startswith(OF_THE_FINDER)}
    # Editing a scene changes only the last of these, so a reader's update is small.
    ours = {name: data for name, data in files.items() if name.startswith(("book/", "rpgcore/", "widgets/"))}
    packs = {
        "python": pyodide["pyodide.asm.wasm"],
        "library": (work / "library.zip").read_bytes(),
        "packages": _archived({name: data for name, data in files.items() if name not in ours}, "libraries"),
        "book": _archived(ours, "book/site/ours"),
        "finder": _in_one_piece(finder),
    }
    drawn = json.loads((work / "drawn.json").read_bytes())
    return Bundle({name: gzip.compress(data, mtime=0) for name, data in packs.items()}, drawn)


def _archived(files: Mapping[str, bytes], archive: str) -> bytes:
    """A pack with its modules in an archive. Packages stay loose, as do the modules that open it."""
    loose = ("__init__.pyc", "rpgcore/lazy.pyc", "book/site/archives.pyc")
    modules = {
        name: data for name, data in files.items() if name.endswith(".pyc") and not name.endswith(loose)
    }
    others = {name: data for name, data in files.items() if name not in modules}
    return _in_one_piece(others | {archive + ENDING: _in_one_piece(modules)})


def _is_wanted(name: str) -> bool:
    if name.startswith("book/site/"):
        return name in OF_THE_SITE
    if stemmer := re.fullmatch(r"snowballstemmer/(\w+)_stemmer\.py", name):
        return any(stemmer[1] == language_file(one, "words").get("stemmer") for one in LANGUAGES)
    return not any(fnmatch(name, pattern) for pattern in NOT_IN_A_BROWSER)


def _libraries(runtime: Mapping[str, Package]) -> Iterator[tuple[str, bytes]]:
    for package in runtime.values():
        if package.is_wheel:
            with zipfile.ZipFile(package.archive) as wheel:
                names = (one.filename for one in wheel.infolist() if not one.is_dir())
                yield from ((name, lightened(name, wheel.read(name))) for name in names if _is_wanted(name))


def _our_files() -> Iterator[tuple[str, bytes]]:
    for package in ("book", "rpgcore", "widgets"):
        for path in (ROOT / package).rglob("*"):
            if not (path.is_file() and _is_wanted(name := path.relative_to(ROOT).as_posix())):
                continue
            if path.suffix == ".toml":
                yield name.removesuffix(".toml") + BUILT, _already_read(path).encode()
            elif path.suffix == ".ipynb":
                yield name, _sources_only(path).encode()
            elif path.suffix in (".py", ".txt"):
                yield name, path.read_bytes()


def _already_read(path: Path) -> str:
    if path.parent != SCENES:
        return json.dumps(read_data(path), ensure_ascii=False)
    try:
        return dump_save(example(path.stem))
    except ValueError:
        raise CannotBuild("bad_scene", file=str(path)) from None


def _sources_only(path: Path) -> str:
    notebook = read_notebook(path)
    cells = [
        {"id": cell["id"], "cell_type": cell["cell_type"], "source": cell["source"]}
        for cell in cells_on_the_page(notebook)
    ]
    return json.dumps({"cells": cells, "game": game_of_page(notebook.metadata)}, ensure_ascii=False)


def _in_one_piece(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, and then the files. It opens faster than a zip."""
    return b"".join(
        [json.dumps({name: len(data) for name, data in files.items()}).encode(), b"\n", *files.values()]
    )
