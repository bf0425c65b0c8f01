"""The many ways in which people write one key, name or number."""

import re
from collections.abc import Collection
from typing import Any

from rpgcore.fate.ladder import Rung
from rpgcore.files.limits import MOST_DIGITS, MOST_KEYS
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
    "superare": "overcome",
    "vantaggio": "advantage",
    "attaccare": "attack",
    "difendere": "defend",
}


def _manners(english: str, stem: str) -> list[str]:
    """Italian adjectives end in -o and -a, or in -e for both."""
    masculine, feminine = (stem, stem) if stem.endswith("e") else (stem + "o", stem + "a")
    return [english, f"{feminine}mente", f"in modo {masculine}", f"in maniera {feminine}"]


def _deeds(verbs: str, objects: str = "") -> list[str]:
    return [f"{verb} {one}".strip() for verb in verbs.split() for one in objects.split(",")]


# The approaches and the actions as a sentence has them: "when I Quickly create an advantage".
MANNERS = {
    "careful": _manners("carefully", "attent"),
    "clever": _manners("cleverly", "ingegnos"),
    "flashy": _manners("flashily", "appariscente"),
    "forceful": _manners("forcefully", "energic"),
    "quick": _manners("quickly", "rapid"),
    "sneaky": _manners("sneakily", "elusiv"),
}
DEEDS = {
    "overcome": [
        *_deeds("overcome overcomes overcoming", ",an obstacle,obstacle,obstacles"),
        *_deeds(
            "superare supero superi supera", ",un ostacolo,ostacolo,ostacoli,gli ostacoli,degli ostacoli"
        ),
    ],
    "advantage": [
        *_deeds("create creates creating", "an advantage,advantage,advantages"),
        *_deeds("creare creo crei crea", "un vantaggio,vantaggio,vantaggi,dei vantaggi"),
    ],
    "attack": _deeds("attack attacks attacking attaccare attacco attacchi attacca"),
    "defend": [
        *_deeds("defend defends defending difendere difendersi difendermi difenderti difesa"),
        *_deeds("difendo difendi difende"),
    ],
}
# A fighter has keys of these names, which must stay as they are.
_KEYS = ("attacks", "defends")
_AS_MODELS_SPELL = IN_ENGLISH | {
    form.replace(" ", "_"): name
    for name, forms in (MANNERS | DEEDS).items()
    for form in forms
    if form not in _KEYS
}
YES_AND_NO = dict.fromkeys(("true", "yes", "vero", "sì", "si"), True) | dict.fromkeys(
    ("false", "no", "falso"), False
)


def folded(word: str) -> str:
    """A key or a fixed name, as the models spell it."""
    if not (word.isalnum() and word.islower()):
        word = re.sub(r"[\s_-]+", "_", word.strip().lower())
    return _AS_MODELS_SPELL.get(word, word)


def with_keys_folded(table: dict[Any, Any]) -> dict[str, Any]:
    if len(table) > MOST_KEYS:
        raise Unreadable(Flaw("too_many_keys", most=MOST_KEYS, found=shown(next(reversed(table)))))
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
