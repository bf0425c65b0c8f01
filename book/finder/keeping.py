"""Keeps the finder in the user's cache folder. Making it takes a second, and every page has a new kernel.

The file is the user's own, like their bytecode. Nothing that a reader types or is sent goes into it.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from book.chapters import BOOK

T = TypeVar("T")
# All that the finder learns from, and the code that reads it.
SOURCES = (
    *(
        "book/*/*.ipynb",
        "book/glossary.toml",
        "book/paragraphs.py",
        "book/finder/*.py",
        "book/finder/*/*.toml",
    ),
    *("rpgcore/*.py", "rpgcore/words/**/*.toml", "widgets/words/**/*.toml"),
    *("widgets/learning/lookup.py", "widgets/runtime/wording.py"),
)


def kept(make: Callable[[], T]) -> T:
    """What was kept, if the book hasn't changed since. Without a usable cache, it is simply made again."""
    file, mark = user_cache_path("playable-rulebook") / "finder.pickle", _fingerprint()
    # A damaged pickle can raise almost anything.
    with suppress(Exception):
        if (data := file.read_bytes()).startswith(mark):
            found: T = pickle.loads(data.removeprefix(mark))
            return found
    made = make()
    with suppress(OSError):
        _write_whole(file, mark + pickle.dumps(made))
    return made


def _fingerprint() -> bytes:
    stemmer = find_spec("snowballstemmer")
    paths = [path for pattern in SOURCES for path in sorted(BOOK.parent.glob(pattern))]
    paths += [Path(stemmer.origin)] if stemmer and stemmer.origin else []
    stamps = [(str(path), (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths]
    return hashlib.sha256(repr((sys.version, stamps)).encode()).digest()


def _write_whole(file: Path, data: bytes) -> None:
    """Another kernel may be reading it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
