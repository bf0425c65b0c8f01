"""A word of one of the games."""

from typing import Literal

from pydantic import Field

from rpgcore.model import Frozen
from rpgcore.rules import Rule
from rpgcore.text import Translations


class Term(Frozen):
    game: Literal["fate", "lornan"]
    word: Translations
    meaning: Translations
    rule: Rule
    # The forms that are marked in the chapters, by language. With none, the word is too common to mark.
    forms: dict[str, tuple[str, ...]] = Field(default_factory=dict)
