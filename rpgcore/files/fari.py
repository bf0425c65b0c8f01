"""Brings in a character from Fari. Meaning comes only from labels, never from position."""

import re
from collections import Counter
from typing import Any, NamedTuple
from unicodedata import normalize

from rpgcore.fate.characters import Approach, Character
from rpgcore.fate.harm import Severity
from rpgcore.fate.ladder import RATING_LIMIT
from rpgcore.files.fari_sheets import FLAT_LISTS, Block, blocks, plain_text
from rpgcore.files.limits import MOST_ITEMS
from rpgcore.files.spelling import IN_ENGLISH, RUNGS, number_in
from rpgcore.files.validate import read
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.phrases import translated

# The words that mark a label, in English and Italian.
MARKS = {
    "aspects": {"aspect", "aspects", "aspetto", "aspetti"},
    "concept": {"concept", "concetto"},
    "trouble": {"trouble", "problema"},
    "stunts": {"stunt", "stunts", "talento", "talenti"},
    "mild": {"mild", "lieve"},
    "moderate": {"moderate", "moderata", "moderato"},
    "severe": {"severe", "grave"},
    "points": {"fate", "fato"},
    "refresh": {"refresh", "recupero"},
}
# Every sheet has these, and they say nothing about the character.
DECORATION = ("link", "separator", "infotext")


class Import(NamedTuple):
    character: Character
    left_out: tuple[Block, ...]
    # The approaches that the sheet gave no rating for. They stand at 0.
    unrated: tuple[Approach, ...]


def read_characters(data: Any) -> tuple[Import, ...]:  # noqa: ANN401 (whatever the file holds)
    sheets = data if isinstance(data, list) else data.get("characters", [data])
    if not isinstance(sheets, list) or not sheets:
        raise Unreadable(Flaw("no_characters"))
    if len(sheets) > MOST_ITEMS:
        raise Unreadable(Flaw("too_many", ("characters",), n=len(sheets), most=MOST_ITEMS))
    imports = []
    for at, sheet in enumerate(sheets):
        try:
            imports.append(_character(sheet))
        except Unreadable as error:
            place = ("characters", at) if sheets[1:] else ()
            raise Unreadable(*(flaw.under(place) for flaw in error.flaws)) from None
    return tuple(imports)


def _character(sheet: object) -> Import:
    shaped = isinstance(sheet, dict) and sheet.get("fariType", "character") in ("character", "", None)
    if (
        not isinstance(sheet, dict)
        or not shaped
        or not any(isinstance(sheet.get(key), list) for key in ("pages", *FLAT_LISTS))
    ):
        raise Unreadable(Flaw("no_characters"))
    name = plain_text(sheet.get("name"))
    fields: dict[str, Any] = {
        "id": "-".join(
            re.findall(r"[a-z0-9]+", normalize("NFKD", name).encode("ascii", "ignore").decode().lower())
        )[:40]
        or "character",
        "name": name or dict(translated("ready.sheet.name")),
        "approaches": {},
        "aspects": [],
        "stunts": [],
        "consequences": [],
    }
    filled = [
        block for block in blocks(sheet) if (block.value or block.most) and block.type not in DECORATION
    ]
    # An approach that is on the sheet twice could be either, so it is neither.
    ratings = Counter(_approach(block) for block in filled)
    left_out = [
        one for one in filled if (_approach(one) and ratings[_approach(one)] > 1) or not _take(one, fields)
    ]
    unrated = tuple(one for one in Approach if one not in fields["approaches"])
    return Import(read(Character, fields), tuple(left_out), unrated)


def _words(label: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", label.lower()))


def _marks(label: str) -> set[str]:
    words = _words(label)
    return {meaning for meaning, marks in MARKS.items() if marks & words}


def _approach(block: Block) -> str | None:
    named = {IN_ENGLISH.get(word, word) for word in _words(block.label)} & set(Approach)
    return named.pop() if len(named) == 1 and block.type in ("skill", "numeric") else None


def _take(block: Block, fields: dict[str, Any]) -> bool:
    """Put a block on the character, if it is clear what it is."""
    label, section = _marks(block.label), _marks(block.section)
    if approach := _approach(block):
        rating = number_in(block.value, RUNGS)
        return (
            rating is not None
            and abs(rating) <= RATING_LIMIT
            and _fill(fields["approaches"], approach, rating)
        )
    if block.type == "pointcounter":
        return _take_points(block, label | section, fields)
    if block.type != "text":
        return False
    severities = [one for one in Severity if one.name.lower() in label]
    if severities and not section & {"stunts", "aspects"}:
        if severities[1:] or any(one["severity"] == severities[0] for one in fields["consequences"]):
            return False
        fields["consequences"].append({"severity": int(severities[0]), "name": block.value})
        return True
    if "stunts" in section:
        fields["stunts"].append(
            {
                "id": f"{fields['id']}-{len(fields['stunts']) + 1}",
                "name": block.label or block.value[:40],
                "text": block.value,
            }
        )
        return True
    if any(name in label and _fill(fields, name, block.value) for name in ("concept", "trouble")):
        return True
    if "aspects" in section | label:
        fields["aspects"].append(block.value)
        return True
    return False


def _take_points(block: Block, marks: set[str], fields: dict[str, Any]) -> bool:
    if "refresh" in marks and not block.most:
        given = {"refresh": block.value}
    elif "points" in marks or block.is_main:
        given = {"fate_points": block.value, "refresh": block.most}
    else:
        return False
    numbers = {name: number_in(value) for name, value in given.items() if value}
    if any(name in fields or number not in range(100) for name, number in numbers.items()):
        return False
    fields.update(numbers)
    return True


def _fill(fields: dict[str, Any], name: str, value: object) -> bool:
    """Only if it is still empty."""
    is_empty = name not in fields
    fields.setdefault(name, value)
    return is_empty
