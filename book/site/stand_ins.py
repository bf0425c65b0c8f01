"""Modules that Pyodide, pydantic and segno import, and that the book never uses.

The book awaits nothing, installs no package, has no time zones or pydantic plugins, and draws its own QR
codes. So each of these modules is replaced by the few names that are asked of it, and what it would have
imported is left out. The build itself runs on these stand-ins, so it fails if a new version asks for more.
"""

import ast
import io
import zipfile

IN_THE_LIBRARY = {
    "asyncio/__init__.py": b"""
class CancelledError(BaseException): pass
class InvalidStateError(Exception): pass
def get_event_loop(): raise RuntimeError("the web edition has no event loop")
""",
    "zoneinfo/__init__.py": b"""
class ZoneInfo: pass
class ZoneInfoNotFoundError(KeyError): pass
""",
    "_pyodide/docstring.py": b"def get_cmeth_docstring(func): return ''",
    # Only a traceback needs the real one, which is slow to import.
    "_colorize.py": b"""
def __getattr__(name):
    if name.startswith("__"): raise AttributeError(name)
    import _real_colorize
    return getattr(_real_colorize, name)
""",
    # Python reads each module from its zip twice, the first time only to learn its file's name.
    "sitecustomize.py": b"""
import zipimport
last, read = {}, zipimport._get_module_code
def read_once(*asked):
    if asked in last: return last.pop(asked)
    return last.setdefault(asked, read(*asked))
zipimport._get_module_code = read_once
""",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"""
import pathlib, site
SITE_PACKAGES, DSO_DIR = pathlib.Path(site.getsitepackages()[0]), pathlib.Path("/usr/lib")
def init_loaded_packages(): pass
""",
}
# The real one imports the stemmers of forty languages, and the site carries only its own.
ONE_STEMMER = b"""
from importlib import import_module
def stemmer(name): return getattr(import_module(f"{__name__}.{name}_stemmer"), f"{name.title()}Stemmer")()
"""


def lightened(name: str, source: bytes) -> bytes:
    """A file from one of the wheels."""
    if name == "pydantic/plugin/_loader.py":
        return b"def get_plugins(): return ()"
    if name == "snowballstemmer/__init__.py":
        return ONE_STEMMER
    if name == "segno/writers.py":
        return b""
    if name != "pydantic_core/core_schema.py":
        return source
    # Its hundred TypedDicts are slow to define, and only a type checker reads their fields.
    tree = ast.parse(source)
    for one in tree.body:
        if isinstance(one, ast.ClassDef) and [ast.unparse(base) for base in one.bases] == ["TypedDict"]:
            one.body = [ast.Pass()]
    return ast.unparse(tree).encode()


def with_stand_ins(library: bytes) -> bytes:
    """`library` is the zip of Pyodide's standard library."""
    with zipfile.ZipFile(io.BytesIO(library)) as whole, zipfile.ZipFile(lighter := io.BytesIO(), "w") as copy:
        for name in dict.fromkeys([*whole.namelist(), *IN_THE_LIBRARY]):
            copy.writestr(name, IN_THE_LIBRARY.get(name) or whole.read(name))
        copy.writestr("_real_colorize.py", whole.read("_colorize.py"))
    return lighter.getvalue()
