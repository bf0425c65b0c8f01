"""The book's exercises, its guided game, and what its reference looks things up in."""

import json
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from book.chapters import BOOK
from book.examples import example
from rpgcore.exercises.guided import GuidedGame
from rpgcore.exercises.kinds import AnyExercise, Exercises
from rpgcore.files.writing import plain_data
from rpgcore.glossary import Term
from rpgcore.phrases import LANGUAGES
from rpgcore.rules import Rule
from rpgcore.text import Translations
from widgets.learning.lookup import Lookup

EXERCISES = BOOK / "exercises"
ANCHOR = re.compile(r'<a id="([a-z]+\.[a-z]+)"></a>')


def _toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _with_scenes(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A `scene` names an `example`, and gives any fields that are to differ from it."""

    def scene(changes: dict[str, Any]) -> object:
        return plain_data(example(changes.pop("example"))) | changes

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


def first_game() -> GuidedGame:
    return GuidedGame.model_validate({"acts": _with_scenes(_toml(BOOK / "first-game.toml")["acts"])})


@cache
def glossary() -> tuple[Term, ...]:
    return tuple(map(Term.model_validate, _toml(BOOK / "glossary.toml")["terms"]))


def lookup() -> Lookup:
    """The paragraphs are read from the chapters themselves, so the two can't drift apart."""
    texts = {language: dict(_paragraphs(language)) for language in LANGUAGES}
    return Lookup(
        {rule: Translations({one: own[rule] for one, own in texts.items() if rule in own}) for rule in Rule},
        glossary(),
    )


def _paragraphs(language: str) -> list[tuple[str, str]]:
    found = []
    for path in (BOOK / language).glob("*.ipynb"):
        for cell in json.loads(path.read_bytes())["cells"]:
            for paragraph in "".join(cell["source"]).split("\n\n"):
                if anchor := ANCHOR.search(paragraph):
                    text = paragraph[anchor.end() :]
                    # A ruling begins by saying that it is one.
                    text = text.split("**", 2)[2] if paragraph.startswith(">") else text
                    found.append((anchor[1], re.sub(r"\*|\[|\]\([^)]*\)", "", text).strip()))
    return found
