"""The part of the build that runs on Pyodide, under Node: only that Python can write its own bytecode.

It also draws every table's opening view, which shows that each chapter runs there, and what it imports.
"""

import contextlib
import dis
import importlib
import importlib.util
import io
import json
import marshal
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import Any

OURS = ("book", "rpgcore", "widgets")
# These are imported by name, to decode a file or to report a fault.
ENCODINGS = ("ascii", "cp1252", "latin_1", "utf_16", "utf_16_be", "utf_16_le", "utf_8_sig")
ALSO_NEEDED = ("traceback", "_real_colorize", "unicodedata", *(f"encodings.{name}" for name in ENCODINGS))


def compile_and_draw(work: Path) -> None:
    packages = work / "packages"
    imported = set()
    for source in sorted(packages.rglob("*.py")):
        name = source.relative_to(packages)
        # Our asserts stay, so that a handler fails in the same way in both editions.
        code = _compiled(source.read_bytes(), name.as_posix(), optimize=0 if name.parts[0] in OURS else 2)
        source.with_suffix(".pyc").write_bytes(_as_pyc(code))
        source.unlink()
        if name.parts[0] in OURS:
            imported |= {".".join(name.with_suffix("").parts).removesuffix(".__init__"), *_imports_in(code)}
    importlib.invalidate_caches()
    (generated := importlib.import_module("book.site.generated")).use_stored_code()
    chapters = sorted(f"{one.parent.name}/{one.stem}" for one in (packages / "book").glob("*/*.ipynb"))
    drawn = {chapter: dict(_outputs(chapter)) for chapter in chapters}
    (work / "drawn.json").write_text(json.dumps(drawn), encoding="utf-8")
    for module in sorted({*imported, *ALSO_NEEDED}):
        # Some are only for Jupyter, or for the type checker.
        with contextlib.suppress(ModuleNotFoundError):
            importlib.import_module(module)
    generated.store_code()
    importlib.import_module("book.site.validators").store_validators()
    importlib.import_module("book.finder.search").store_finder()
    # The stored finder has all that it learnt from these.
    for data in packages.glob("book/finder/*/*"):
        data.unlink()
    _write_library(work / "library.zip")


def _compiled(source: bytes, name: str, optimize: int) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True, optimize=optimize)


def _as_pyc(code: CodeType) -> bytes:
    # These flags say that there is no source to compare it with.
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)


def _imports_in(code: CodeType) -> Iterator[str]:
    """Those inside functions too."""
    yield from (
        one.argval for one in dis.get_instructions(code) if one.opname == "IMPORT_NAME" and one.argval
    )
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports_in(constant)


def _outputs(chapter: str) -> Iterator[tuple[str, dict[str, Any]]]:
    from book.site.cells import Cells
    from widgets.hosts.worker import Widget

    cells = Cells(chapter)
    for cell in cells.sources:
        try:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                output = cells.output(cell)
            if isinstance(output, Widget):
                tree, settings = output.opening_view()
                yield cell, {"tree": tree, "settings": settings}
            else:
                yield cell, {"text": printed.getvalue() + ("" if output is None else repr(output))}
        except Exception as error:
            error.add_note(f"This is in the cell {cell} of {chapter}.ipynb.")
            raise


def _write_library(file: Path) -> None:
    """The standard modules that have been imported, and no others."""
    whole = next(one for one in sys.path if one.endswith(".zip"))
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    names = sorted({path.removeprefix(f"{whole}/") for path in paths if path.startswith(whole)})
    import zipfile  # only now, so that it isn't among them

    with zipfile.ZipFile(whole) as sources, zipfile.ZipFile(file, "w") as library:
        for name in names:
            library.writestr(zipfile.ZipInfo(f"{name}c"), _as_pyc(_compiled(sources.read(name), name, 2)))
