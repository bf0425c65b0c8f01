"""What every stored value is built from."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints

Language = Literal["it", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

LONGEST_TEXT = 10_000
MOST_CAST = 40

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=60)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)]


class Frozen(BaseModel):
    # Validators are built on first use, so a page pays only for the models it plays.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. The changes are trusted, not validated."""
        return self.model_copy(update=changes)


class Bilingual(Frozen):
    it: Words
    en: Words


# What a reader types has one wording; what the book ships has two.
Text = Words | Bilingual


def in_language(text: Text, language: Language) -> str:
    if isinstance(text, str):
        return text
    return text.it if language == "it" else text.en


def require_whole(**numbers: object) -> None:
    for name, number in numbers.items():
        if isinstance(number, bool) or not hasattr(number, "__index__"):
            raise ValueError(f"{name} must be a whole number, not {number!r}")
