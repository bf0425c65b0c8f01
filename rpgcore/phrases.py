"""Phrases in each language, read from the TOML files in a `words` folder.

The rules have a few of their own: why a move or a file is refused, and names to suggest in play.
"""

from functools import cache
from pathlib import Path
from typing import Any

from rpgcore.data_files import data_files, read_data
from rpgcore.grammar import Grammar
from rpgcore.text import FALLBACK, LONGEST_TEXT, Language, Text, Translations, in_language, isolated

WORDS = Path(__file__).parent / "words"
# The one file in a folder of words that holds no phrases.
_GRAMMAR = "grammar"

# Each folder of words is a language. The one that the others fall back on is listed last.
LANGUAGES: tuple[Language, ...] = tuple(
    sorted((path.name for path in WORDS.glob("[a-z][a-z]")), key=lambda name: (name == FALLBACK, name))
)


@cache
def catalogue(folder: Path) -> dict[str, str]:
    """Every phrase in a folder's TOML files, by its dotted key."""
    phrases: dict[str, str] = {}

    def gather(prefix: str, table: dict[str, Any]) -> None:
        for key, value in table.items():
            if isinstance(value, dict):
                gather(f"{prefix}{key}.", value)
            else:
                phrases[prefix + key] = value

    for name, path in data_files(folder).items():
        if name != _GRAMMAR:
            gather("", read_data(path))
    return phrases


@cache
def _grammar(language: Language) -> Grammar:
    """Unlike a phrase, it never falls back on English."""
    path = data_files(WORDS / language).get(_GRAMMAR)
    return Grammar(read_data(path) if path else {})


@cache
def _phrases(language: Language, folders: tuple[Path, ...]) -> dict[str, str]:
    """English comes first, so that it stays wherever the language has no phrase of its own."""
    catalogues = (catalogue(folder / one) for one in (FALLBACK, language) for folder in folders)
    return {key: phrase for phrases in catalogues for key, phrase in phrases.items()}


class Phrases:
    """The rules' own phrases in one language, and those in any further `words` folders."""

    def __init__(self, language: Language = FALLBACK, *folders: Path) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"language must be {' or '.join(map(repr, LANGUAGES))}, not {language!r}")
        self.language = language
        self.phrases = _phrases(language, (WORDS, *folders))
        self.grammar = _grammar(language)

    def __call__(self, key: str, /, **values: Text | int) -> str:
        """The phrase for a key. One that has `one` and `other` forms is chosen by the value `n`."""
        if "n" in values and f"{key}.other" in self.phrases:
            key += ".one" if values["n"] == 1 else ".other"
        filled = {name: v if isinstance(v, int) else self.text(v) for name, v in values.items()}
        return self.grammar.fill(self.phrases[key], filled)

    def text(self, text: Text | None) -> str:
        """A text as it is shown, which can't turn the words around it back to front."""
        return isolated(self.as_typed(text))

    def as_typed(self, text: Text | None) -> str:
        """A text as it goes into a field, to be edited."""
        return "" if text is None else in_language(text, self.language)


@cache
def translated(key: str) -> Translations:
    """One of the rules' phrases in every language that has it, so that it can be stored in a move."""
    found = ((language, catalogue(WORDS / language).get(key)) for language in LANGUAGES)
    return Translations({language: phrase for language, phrase in found if phrase})


def filled_in(key: str, **values: Text) -> Translations:
    """The same, for a phrase that has blanks."""

    def filled(phrase: str, language: Language) -> str:
        words = {name: in_language(one, language) for name, one in values.items()}
        return _grammar(language).fill(phrase, words)[:LONGEST_TEXT]

    return Translations({language: filled(phrase, language) for language, phrase in translated(key).items()})
