"""What the reference is made from."""

from collections.abc import Mapping
from typing import NamedTuple

from rpgcore.glossary import Term
from rpgcore.rules import Rule
from rpgcore.text import Translations


class Lookup(NamedTuple):
    # Each rule's paragraph in its chapter, as plain text.
    paragraphs: Mapping[Rule, Translations]
    terms: tuple[Term, ...]

    def __repr__(self) -> str:
        return f"<Lookup: {len(self.paragraphs)} rules, {len(self.terms)} terms>"
