"""Imports modules from the build's archives. Looking for each one among loose files is much slower.

An archive is a line of JSON, with each file's name and size, and then those files. Unlike a zip, it lets a
module say that it is in its package's folder, where its data files are.
"""

import json
import marshal
import sys
from importlib.machinery import FileFinder, ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import BinaryIO

HERE = Path(__file__).parent
PACKAGES = HERE.parent.parent
ENDING = ".archive"
PYC_HEADER = 16


class Archives:
    def __init__(self) -> None:
        # Where each module's bytecode is: its archive, its start and its size.
        self.modules: dict[str, tuple[BinaryIO, int, int]] = {}

    def open(self, path: Path) -> None:
        archive = path.open("rb")
        sizes, at = json.loads(archive.readline()), archive.tell()
        for name, size in sizes.items():
            self.modules[name.removesuffix(".pyc").replace("/", ".")] = (
                archive,
                at + PYC_HEADER,
                size - PYC_HEADER,
            )
            at += size

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        spec = ModuleSpec(name, self, origin=f"{PACKAGES}/{name.replace('.', '/')}.pyc")  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        archive, start, size = self.modules[module.__name__]
        archive.seek(start)
        exec(marshal.loads(archive.read(size)), vars(module))


ARCHIVES = Archives()


def use_archives() -> None:
    for path in (*PACKAGES.glob(f"*{ENDING}"), *HERE.glob(f"*{ENDING}")):
        ARCHIVES.open(path)
    sys.meta_path.insert(0, ARCHIVES)


def notice_new_files() -> None:
    """`importlib.invalidate_caches` would also have the standard library's zip read again."""
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, FileFinder):
            finder.invalidate_caches()
