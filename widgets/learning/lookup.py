"""What the reference is made from."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import Field

from rpgcore.model import Bilingual, Frozen
from rpgcore.rules import Rule


class Term(Frozen):
    game: Literal["fate", "lornan"]
    word: Bilingual
    meaning: Bilingual
    rule: Rule
    # The forms that are marked in the chapters, by language. With none, the word is too common to mark.
    forms: dict[str, tuple[str, ...]] = Field(default_factory=dict)


class Lookup(NamedTuple):
    # Each rule's paragraph in its chapter, as plain text.
    paragraphs: Mapping[Rule, Bilingual]
    terms: tuple[Term, ...]

    def __repr__(self) -> str:
        return f"<Lookup: {len(self.paragraphs)} rules, {len(self.terms)} terms>"
