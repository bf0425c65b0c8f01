"""Reads the book's exercises and its guided first game."""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from book.chapters import BOOK
from book.examples import example
from rpgcore.exercises.kinds import AnyExercise, Exercises
from rpgcore.files.writing import plain_data

if TYPE_CHECKING:
    from rpgcore.exercises.guided import GuidedGame

EXERCISES = BOOK / "exercises"


def _toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _with_scenes(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A `scene` names an `example`, and gives any fields that are to differ from it."""

    def scene(changes: dict[str, Any]) -> object:
        original = example(changes.pop("example"))
        return type(original).model_validate(plain_data(original) | changes) if changes else original

    return [part | {"scene": scene(part["scene"])} if "scene" in part else part for part in parts]


def exercises_for(chapter: str | None = None) -> list[AnyExercise]:
    """One chapter's, or else the whole book's."""
    files = {path.stem: path for path in sorted(EXERCISES.glob("*.toml"))}
    if chapter not in (None, *files):
        raise ValueError(f"there are no exercises for {chapter!r}; there are for: {', '.join(files)}")
    written = [
        one for name, path in files.items() if chapter in (None, name) for one in _toml(path)["exercises"]
    ]
    return list(Exercises.model_validate({"exercises": _with_scenes(written)}).exercises)


def exercised_rules(chapter: str) -> list[str]:
    path = EXERCISES / f"{chapter}.toml"
    return list(dict.fromkeys(one["rule"] for one in _toml(path)["exercises"])) if path.exists() else []


def first_game() -> "GuidedGame":
    from rpgcore.exercises.guided import GuidedGame  # only one chapter has a guided game

    return GuidedGame.model_validate({"acts": _with_scenes(_toml(BOOK / "first-game.toml")["acts"])})
