"""Tells which program a file comes from, so that a stranger's file isn't corrected as if it were ours."""

from itertools import islice
from typing import Any

from rpgcore.files.spelling import folded, number_in, shown
from rpgcore.flaws import Flaw, nearest
from rpgcore.kinds import KINDS

_FARI_KEYS = {"fariType", "pages", "stressTracks"}
# Any one of these shows that a scene or a sheet was meant, even with its first lines missing.
_OUR_KEYS = {"cast", "stages", "zones", "obstacles", "moves", "approaches", "intents", "lornan_characters"}
# Each program's files have all the keys of one of its sets.
_PROGRAMS = {
    "foundry": ({"type", "system"}, {"type", "data", "items"}, {"name", "_stats"}, {"prototypeToken"}),
    "roll20": ({"schema_version", "character"}, {"schema_version", "attribs"}),
    "notebook": ({"nbformat", "cells"},),
}


def is_fari(data: object) -> bool:
    if isinstance(data, list):
        return True
    return isinstance(data, dict) and "kind" not in data and any(key in data for key in _FARI_KEYS)


def may_be_fari(text: str) -> bool:
    return any(f'"{key}"' in text for key in _FARI_KEYS)


def foreign(data: Any) -> Flaw | None:  # noqa: ANN401 (whatever the file holds)
    """What to say of a file that is plainly neither ours nor Fari's."""
    table = data[0] if isinstance(data, list) and data else data
    if not isinstance(table, dict):
        return Flaw("foreign_list")
    start = {folded(key): item for key, item in islice(table.items(), 100)}
    if table.get("kind") == "backup":
        return Flaw("from_backup")
    if is_fari(table) or number_in(start.get("format")) is not None:
        return None
    for program, marks in _PROGRAMS.items():
        if any(keys <= table.keys() for keys in marks):
            return Flaw(f"from_{program}")
    is_ours = start.keys() & _OUR_KEYS or folded(str(start.get("kind"))) in map(folded, (*KINDS, "shelf"))
    is_misspelt = "format" not in start and nearest("format", (key for key in start if len(key) <= 7))
    if is_ours or is_misspelt or not table or is_fari(data):
        return None
    return Flaw("foreign", keys=", ".join(map(shown, islice(table, 4))) + (", …" if len(table) > 4 else ""))
