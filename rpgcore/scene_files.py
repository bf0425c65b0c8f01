"""Reads scenes from TOML files, and reads and writes the JSON of browser saves."""

import codecs
import json
import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rpgcore.fate.challenge.scene import Challenge
from rpgcore.fate.conflict.scene import Conflict
from rpgcore.fate.contest.scene import Contest
from rpgcore.fate.overcome import PlainOvercome
from rpgcore.lornan.actions import Actions
from rpgcore.lornan.conflict.scene import LornanConflict
from rpgcore.scene import FORMAT, Scene

KINDS: dict[str, type[Scene[Any, Any]]] = {
    "challenge": Challenge,
    "conflict": Conflict,
    "contest": Contest,
    "lornan-actions": Actions,
    "lornan-conflict": LornanConflict,
    "overcome": PlainOvercome,
}


class UnreadableScene(ValueError):
    """The text is not a scene that this version can open."""


class NewerScene(UnreadableScene):
    """The scene was stored by a later version."""


def read_scene(path: Path) -> Scene[Any, Any]:
    try:
        return _scene_from(tomllib.loads(_decode(path.read_bytes())))
    except UnreadableScene as error:
        raise type(error)(f"{path.name}: {error}") from None
    except (tomllib.TOMLDecodeError, UnicodeError, RecursionError) as error:
        raise UnreadableScene(f"{path.name}: not valid TOML: {error}") from None


def load_save(save: str) -> Scene[Any, Any]:
    try:
        data = json.loads(save)
    except (ValueError, RecursionError) as error:
        raise UnreadableScene(f"not valid JSON: {error}") from None
    return _scene_from(data)


def dump_save(scene: Scene[Any, Any]) -> str:
    # Defaults are written out, so that changing one never changes a stored game.
    return scene.model_dump_json(exclude_none=True)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _scene_from(data: object) -> Scene[Any, Any]:
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise UnreadableScene(f"a scene begins with its format version: format = {FORMAT}")
    if data["format"] > FORMAT:
        raise NewerScene(f"format {data['format']} is newer than this book, which reads up to {FORMAT}")
    kind = data.get("kind")
    if not isinstance(kind, str) or kind not in KINDS:
        raise UnreadableScene(f"kind must be one of {', '.join(KINDS)}, not {kind!r}")
    try:
        return KINDS[kind].model_validate(data)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, one['loc'])) or 'scene'}: {one['msg']}" for one in error.errors())
        raise UnreadableScene("; ".join(problems)) from None
