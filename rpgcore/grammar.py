"""Fits names into phrases: “Attack the Gang”, «Tocca ad Anselmo», «I Gabbiani attaccano».

Each language's facts are in the `grammar.toml` of its words. Without that file, names go in as they are.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from string import Formatter
from typing import Any, NamedTuple

# The blanks that hold a name. Any other is filled in as typed, and so is one that the phrase quotes.
NAME_BLANKS = frozenset(
    {"who", "actor", "target", "defender", "rival", "loser", "other", "by", "side", "names", "last"}
    | {"intent", "element"}
)
_QUOTES = ("«", "“", "„", '"', "«\N{NO-BREAK SPACE}")
_SENTENCE_ENDS = (". ", "! ", "? ", "· ", "\n")


class _Name(NamedTuple):
    # In lower case, with the space or the apostrophe that follows it. It is empty if the name has none.
    article: str
    rest: str
    is_plural: bool


class _Piece(NamedTuple):
    """Some of a phrase's own words, and the blank after them."""

    words: str
    blank: str | None
    # The singular and the plural of `{who:attacks|attack}`.
    forms: tuple[str, ...] = ()
    is_name: bool = False
    opens_sentence: bool = False
    # The word just before a name, which the name may change. It is not among `words`.
    lead: str = ""


@cache
def _pieces(phrase: str) -> tuple[_Piece, ...]:
    """A phrase with no name in it has none, since `str.format` is quicker."""
    pieces: list[_Piece] = []
    for words, blank, forms, _ in Formatter().parse(phrase):
        if forms:
            pieces.append(_Piece(words, blank, tuple(forms.split("|"))))
        elif blank not in NAME_BLANKS or words.endswith(_QUOTES):
            pieces.append(_Piece(words, blank))
        elif words.endswith(_SENTENCE_ENDS) or not (words or pieces):
            pieces.append(_Piece(words, blank, is_name=True, opens_sentence=True))
        else:
            lead = found[0] if (found := re.search(r"\w+ $", words)) else ""
            pieces.append(_Piece(words.removesuffix(lead), blank, is_name=True, lead=lead))
    return tuple(pieces) if any(one.is_name or one.forms for one in pieces) else ()


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{one})" for one in patterns) or "(?!)")


class Grammar:
    def __init__(self, facts: Mapping[str, Any]) -> None:
        self._articles: Mapping[str, str] = facts.get("articles", {})
        self._contractions: Mapping[str, Mapping[str, str]] = facts.get("contractions", {})
        self._euphony: Mapping[str, Mapping[str, str]] = facts.get("euphony", {})
        self._no_article = _any_of(facts.get("no_article", ()))
        self._plural = _any_of(facts.get("plural", ()))
        # The same few names come back in every drawing.
        self._read = lru_cache(maxsize=256)(self._read_afresh)

    def fill(self, phrase: str, values: Mapping[str, str | int]) -> str:
        if not (pieces := _pieces(phrase)):
            return phrase.format_map(values)
        said: list[str] = []
        for words, blank, forms, is_name, opens_sentence, lead in pieces:
            value = "" if blank is None else str(values[blank])
            if forms:
                value = forms[self._read(value).is_plural]
            elif is_name:
                value = self._opening(value) if opens_sentence else self.within(value, lead)
            said += words, value
        return "".join(said)

    def within(self, name: str, lead: str = "") -> str:
        """A name in the middle of a sentence, with the word and the space that lead up to it."""
        article, rest, _ = self._read(name)
        word = lead.rstrip().lower()
        if joined := self._contractions.get(word, {}).get(article):
            return (joined.capitalize() if lead[0].isupper() else joined) + rest
        name = article + rest
        if (sound := self._euphony.get(word)) and name.lower().startswith(tuple(sound["before"])):
            lead = f"{lead.rstrip()}{sound['add']} "
        return lead + name

    def without_article(self, name: str) -> str:
        return self._read(name).rest

    def _opening(self, name: str) -> str:
        return name[0].upper() + name[1:] if self._read(name).article else name

    def _read_afresh(self, name: str) -> _Name:
        plain = name.replace("'", "’")
        is_plural = bool(self._plural.match(plain))
        if not self._no_article.match(plain):
            for article, number in self._articles.items():
                if plain[: len(article)].lower() == article and (rest := name[len(article) :]):
                    return _Name(article, rest, is_plural or number == "plural")
        return _Name("", name, is_plural)
