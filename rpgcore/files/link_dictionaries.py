"""Copies of the book's examples that never change, so that a link needs to hold only what differs from one.

zlib calls such a copy a preset dictionary, and a packed stream names its own by checksum. Each file is
"ID.CHECKSUM.txt". Links that people have sent depend on them, so none is ever edited or removed.
"""

import zlib
from pathlib import Path

FOLDER = Path(__file__).with_name("frozen_examples")


def dictionaries_for(scene_id: str) -> list[bytes]:
    """A copy of an example has that example's id, with something added."""
    paths = sorted(FOLDER.glob("*.txt"))
    own = f"{scene_id.removeprefix('my-')}-"
    return [path.read_bytes() for path in paths if own.startswith(f"{path.name.partition('.')[0]}-")]


def dictionary_of(stream: bytes) -> bytes | None:
    """It is empty if the stream needs none, and None if this release doesn't have it."""
    if len(stream) < 6 or stream[:2] != b"\x78\xf9":
        return b""
    return next((path.read_bytes() for path in FOLDER.glob(f"*.{stream[2:6].hex()}.txt")), None)


def freeze(scene_id: str, data: bytes) -> None:
    (FOLDER / f"{scene_id}.{zlib.adler32(data):08x}.txt").write_bytes(data)
