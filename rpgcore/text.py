"""A text: the words that a reader typed, or one wording for each language."""

import re
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from pydantic import Field, GetCoreSchemaHandler, StringConstraints
from pydantic_core import CoreSchema, core_schema

from rpgcore.model import InFiles

# A language's two-letter code, such as "it".
Language: TypeAlias = str

# What has no wording in the reader's language is shown in this one.
FALLBACK = "en"
LONGEST_TEXT = 10_000

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)]
LanguageCode = Annotated[str, StringConstraints(pattern=r"^[a-z]{2}$"), InFiles("language")]


class Translations(dict[Language, str]):
    """The same text in each language that has it. It is never changed once it is made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:  # noqa: ANN401
        stored = handler.generate_schema(Annotated[dict[LanguageCode, Words], Field(min_length=1)])
        read = core_schema.no_info_after_validator_function(cls, stored)
        # Texts go into every event, so one that is already made isn't checked again.
        made = core_schema.union_schema([core_schema.is_instance_schema(cls), read], mode="left_to_right")
        return core_schema.json_or_python_schema(read, made)

    if not TYPE_CHECKING:

        def __getattr__(self, language: str) -> str:
            """Programs written for earlier releases may read `title.en`."""
            if language not in self:
                raise AttributeError(language)
            return self[language]


Text = Annotated[Words | Translations, InFiles("text")]


def in_language(text: Text, language: Language = FALLBACK) -> str:
    """With no wording in that language, this gives the English one, or else whichever there is."""
    if isinstance(text, str):
        return text
    return text.get(language) or text.get(FALLBACK) or next(iter(text.values()))


def shorten(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


# The controls that force a direction on what follows them, and the scripts that run from right to left.
_OVERRIDES = re.compile("[\u202a-\u202e\u2066\u2067]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def isolated(words: str) -> str:
    """Words that keep their direction to themselves when they are put in a sentence."""
    if words.isascii():
        return words
    words = _OVERRIDES.sub("", words)
    if not _RIGHT_TO_LEFT.search(words) or (
        _ISOLATE in words and words.count(_ISOLATE) == words.count(_END_ISOLATE)
    ):
        return words
    return _ISOLATE + words.replace(_ISOLATE, "").replace(_END_ISOLATE, "") + _END_ISOLATE
