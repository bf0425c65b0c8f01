"""Writes the site into its folder, and leaves alone whatever someone else has put there."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from book.site.failure import CannotBuild

# Lists what the last build made, at the top of the folder.
RECORD = "rulebook-build.json"


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def made_before(folder: Path) -> set[str]:
    """Refuses a folder that has something in it, unless it is one of ours."""
    if folder.exists() and not folder.is_dir():
        raise CannotBuild("not_ours", folder=str(folder))
    there = {path.name for path in folder.glob("*")}
    try:
        return there.intersection(json.loads((folder / RECORD).read_bytes())["made"]) if there else there
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise CannotBuild("not_ours", folder=str(folder)) from None


def replace_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Everything is written first, and then swapped in. If a swap fails, those before it are taken back."""
    old, new = made_before(folder), sorted({RECORD, *(name.partition("/")[0] for name in files)})
    if in_the_way := [name for name in new if name not in old and (folder / name).exists()]:
        raise CannotBuild("not_ours", folder=str(folder / in_the_way[0]))
    folder.mkdir(parents=True, exist_ok=True)
    staging, moved = Path(tempfile.mkdtemp(prefix=".building-", dir=folder)), []
    try:
        write_files(staging / "new", {**files, RECORD: json.dumps({"made": new}).encode()})
        (staging / "old").mkdir()
        swaps = [(folder / name, staging / "old" / name) for name in old]
        for source, target in [*swaps, *((staging / "new" / name, folder / name) for name in new)]:
            source.rename(target)
            moved.append((source, target))
    except BaseException:
        for source, target in reversed(moved):
            target.rename(source)
        shutil.rmtree(staging)
        raise
    shutil.rmtree(staging)
