"""The many ways in which people write one key, name or number."""

import re
from collections.abc import Collection
from typing import Any

from rpgcore.fate.ladder import Rung
from rpgcore.files.limits import MOST_DIGITS
from rpgcore.flaws import Flaw, Unreadable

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
    if not (word.isalnum() and word.islower()):
        word = re.sub(r"[\s_-]+", "_", word.strip().lower())
    return IN_ENGLISH.get(word, word)


def with_keys_folded(table: dict[Any, Any]) -> dict[str, Any]:
    made: dict[str, Any] = {}
    for key, item in table.items():
        if (name := folded(str(key))) in made:
            raise Unreadable(Flaw("key_twice", (shown(name),)))
        made[name] = item
    return made


def shown(value: object) -> str:
    """What was written, short and safe enough to quote in a message."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return (text if len(text) <= 40 else text[:40] + "…").encode(errors="replace").decode()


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
