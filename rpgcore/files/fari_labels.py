"""What the labels on a Fari sheet mean. The words themselves are in `fari_labels.toml`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from unicodedata import normalize

from rpgcore.data_files import data_files, read_data

# These are read on every sheet, since translated sheets keep some English and our readers add Italian.
ALWAYS = ("en", "it")
_PHRASES = ("placeholder", "once")


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", text.lower()))


@cache
def _languages() -> dict[str, dict[str, list[str]]]:
    return read_data(data_files(Path(__file__).parent)["fari_labels"])


@cache
def phrases(meaning: str) -> tuple[str, ...]:
    """In every language."""
    return tuple(unaccented(one) for language in _languages().values() for one in language[meaning])


@cache
def _meanings(*languages: str) -> dict[str, str]:
    entries = (entry for language in languages for entry in _languages()[language].items())
    return {unaccented(word): name for name, words in entries if name not in _PHRASES for word in words}


@lru_cache(maxsize=1000)
def _words(label: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]+", unaccented(label)))


class Labels:
    """Reads one sheet's labels in its own language, since "esperto" is Clever only in Portuguese."""

    def __init__(self, labels: Iterable[str]) -> None:
        strange = {word for label in set(labels) for word in _words(label)} - _meanings(*ALWAYS).keys()
        known = {language: len(strange & _meanings(language).keys()) for language in _languages()}
        likeliest = max(known, key=known.__getitem__)
        # One word could be a coincidence.
        self._meanings = _meanings(likeliest, *ALWAYS) if known[likeliest] > 1 else _meanings(*ALWAYS)

    def marks(self, label: str) -> set[str]:
        return {self._meanings[word] for word in _words(label) if word in self._meanings}
