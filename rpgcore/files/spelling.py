"""The many ways in which people write one key, name or number."""

import re
from collections.abc import Collection

from rpgcore.fate.ladder import Rung
from rpgcore.files.limits import MOST_DIGITS

ITALIAN_RUNGS = "pessimo scarso mediocre medio discreto buono ottimo eccellente fantastico epico leggendario"
RUNGS = {rung.name.lower(): int(rung) for rung in Rung} | dict(
    zip(ITALIAN_RUNGS.split(), map(int, Rung), strict=True)
)
IN_ENGLISH = {
    "attento": "careful",
    "ingegnoso": "clever",
    "appariscente": "flashy",
    "energico": "forceful",
    "rapido": "quick",
    "elusivo": "sneaky",
    "lieve": "mild",
    "moderata": "moderate",
    "grave": "severe",
    "fisico": "physical",
    "mentale": "mental",
    "sfida": "challenge",
    "competizione": "contest",
    "conflitto": "conflict",
}
YES_AND_NO = dict.fromkeys(("true", "yes", "vero", "sì", "si"), True) | dict.fromkeys(
    ("false", "no", "falso"), False
)


def folded(word: str) -> str:
    """A key or a fixed name, as the models spell it."""
    word = re.sub(r"[\s_-]+", "_", word.strip().lower())
    return IN_ENGLISH.get(word, word)


def with_italian(names: Collection[str]) -> list[str]:
    return [*names, *(italian for italian, english in IN_ENGLISH.items() if english in names)]


def number_in(value: object, names: dict[str, int] | None = None) -> int | None:
    """From 2, 2.0, "+2" or "− 2"; and, given their names, from "Fair" or "Fair (+2)"."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value if isinstance(value, int) and not isinstance(value, bool) else None
    word = value.strip().lower().replace("−", "-").replace("–", "-")
    if figure := re.fullmatch(rf"([+-]?)\s*([0-9]{{1,{MOST_DIGITS}}})", word):
        return int(figure[1] + figure[2])
    named, stated = name_and_figure(word, names or {})
    return named if named is None or stated is None or named == number_in(stated) else None


def name_and_figure(word: str, names: dict[str, int]) -> tuple[int | None, str | None]:
    """The number that its name stands for, and whatever follows the name."""
    name = re.match(r"\s*([a-z]*)", word.lower())
    assert name
    return names.get(name[1]), word[name.end() :].strip().removeprefix("(").removesuffix(")") or None
