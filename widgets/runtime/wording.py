"""Puts things into the reader's language, from the catalogues in `words/`."""

import tomllib
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from rpgcore.model import LANGUAGES, Bilingual, Language, Text, in_language

WORDS = Path(__file__).parent.parent / "words"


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

    for path in sorted(folder.glob("*.toml")):
        gather("", tomllib.loads(path.read_text(encoding="utf-8")))
    return phrases


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that isn't one."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


class Wording:
    def __init__(self, language: str, words: Path = WORDS) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"language must be 'it' or 'en', not {language!r}")
        self.language: Language = language
        self._words = words
        self.phrases = catalogue(words / language)

    def __call__(self, key: str, /, **values: Text | int) -> str:
        """The phrase for a key. One that has `one` and `other` forms is chosen by the value `n`."""
        if f"{key}.other" in self.phrases and "n" in values:
            key += ".one" if values["n"] == 1 else ".other"
        filled = {name: self.text(v) if isinstance(v, Bilingual) else v for name, v in values.items()}
        return self.phrases[key].format(**filled)

    def both(self, key: str) -> Bilingual:
        """A phrase in both languages, for storing in a move."""
        return Bilingual(it=catalogue(self._words / "it")[key], en=catalogue(self._words / "en")[key])

    def text(self, text: Text | None) -> str:
        return "" if text is None else in_language(text, self.language)

    def thousands(self, number: int) -> str:
        return f"{number:,}".replace(",", self("controls.thousands"))

    def chance(self, chance: Fraction | float, error: float = 0) -> str:
        """To a tenth of a point, and never rounded to a certainty that isn't one."""
        figure = f"{float(chance) * 100:.1f}"
        if not error and chance in (0, 1):
            figure = figure.removesuffix(".0")
        elif not error:
            figure = {"0.0": "<0.1", "100.0": ">99.9"}.get(figure, figure)
        margin = f"\N{NO-BREAK SPACE}±{max(error * 100, 0.1):.1f}" if error else ""
        return f"{figure}%{margin}".replace(".", self("controls.point"))

    def listing(self, texts: Iterable[Text]) -> str:
        *first, last = map(self.text, texts)
        return self("controls.and", first=", ".join(first), last=last) if first else last

    def kept_bilingual(self, typed: str, offered: Text | None) -> Text:
        """A suggestion accepted as it stands goes on following the reader's language."""
        return offered if offered is not None and typed == self.text(offered) else typed
