"""Brings in a character from Fari. Meaning comes only from labels, never from position."""

import re
from collections import Counter
from typing import Any, NamedTuple
from unicodedata import normalize

from rpgcore.fate.characters import Approach, Character, Stunt
from rpgcore.fate.harm import Severity
from rpgcore.fate.ladder import RATING_LIMIT
from rpgcore.files.fari_labels import Labels, phrases, unaccented
from rpgcore.files.fari_notes import FariNotes, LeftOut, is_unclear
from rpgcore.files.fari_sheets import FLAT_LISTS, Block, blocks, plain_text
from rpgcore.files.limits import MOST_FLAWS, MOST_ITEMS
from rpgcore.files.spelling import RUNGS, number_in, shown
from rpgcore.files.stunt_sentences import plus_two
from rpgcore.files.validate import read
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.phrases import translated
from rpgcore.text import LONGEST_TEXT, in_language, shorten

# Every sheet has these, and they say nothing about the character.
DECORATION = ("link", "separator", "infotext")
_APPROACHES = frozenset(Approach)


class Import(NamedTuple):
    character: Character
    notes: FariNotes


def read_characters(data: Any) -> tuple[Import, ...]:  # noqa: ANN401 (whatever the file holds)
    if isinstance(data, dict) and data.get("fariType") == "scene":
        raise Unreadable(Flaw("from_fari_scene"))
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
    return tuple(_with_stunts_read(one) for one in imports)


def left_behind(data: object) -> tuple[Flaw, ...]:
    """A remark for each thing in a bulk export besides its characters."""
    if not isinstance(data, dict) or "characters" not in data:
        return ()
    remarks = []
    for key, held in data.items():
        if key == "scenes" and isinstance(held, list) and held:
            names = [shown(plain_text(one.get("name"))) if isinstance(one, dict) else "" for one in held[:10]]
            listed = ", ".join(name or "?" for name in names) + (", …" if held[10:] else "")
            remarks.append(Flaw("fari_scenes", n=len(held), titles=listed))
        elif key != "characters" and isinstance(held, list | dict) and held:
            remarks.append(Flaw("fari_other", found=shown(key)))
    return tuple(remarks[:MOST_FLAWS])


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
    parts = [block for block in blocks(sheet) if block.type not in DECORATION]
    labels = Labels(label for block in parts for label in (block.section, block.label))
    filled = [one for one in (_as_filled_in(block, labels) for block in parts) if one.value or one.most]
    # An approach that is on the sheet twice could be either, so it is neither.
    ratings = Counter(_approach(block, labels) for block in filled)
    twice = {approach for approach, times in ratings.items() if approach and times > 1}
    left_out = [one for one in filled if _approach(one, labels) in twice or not _take(one, labels, fields)]
    # Some blank sheets come with a 0 for every approach.
    rated = fields["approaches"] if any(fields["approaches"].values()) else {}
    notes = FariNotes(
        unrated=tuple(one for one in Approach if one not in rated),
        left_out=tuple(map(_noted, left_out[:MOST_ITEMS])),
        more_left_out=len(left_out[MOST_ITEMS:]),
    )
    return Import(read(Character, fields), notes)


def _noted(block: Block) -> LeftOut:
    value = "/".join(filter(None, (block.value, block.most)))
    section, label, value = (shorten(one, LONGEST_TEXT) for one in (block.section, block.label, value))
    return LeftOut(section=section, label=label, value=value)


def _as_filled_in(block: Block, labels: Labels) -> Block:
    """A stunt's placeholder is no text. A stunt with no text may have been written in place of its label."""
    if block.type != "text" or "stunts" not in labels.marks(block.section):
        return block
    if unaccented(block.value).strip(" .…-–—_?()[]") not in ("", *phrases("placeholder")):
        return block
    is_own = block.label and not labels.marks(block.label) and "extra" not in block.label.lower()
    return block._replace(value=block.label if is_own or plus_two(block.label) else "")


def _approach(block: Block, labels: Labels) -> str | None:
    if block.type not in ("skill", "numeric"):
        return None
    named = labels.marks(block.label) & _APPROACHES
    return named.pop() if len(named) == 1 else None


def _take(block: Block, labels: Labels, fields: dict[str, Any]) -> bool:
    """Put a block on the character, if it is clear what it is."""
    label, section = labels.marks(block.label), labels.marks(block.section)
    if approach := _approach(block, labels):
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


def _with_stunts_read(imported: Import) -> Import:
    stunts = tuple(map(_with_its_bonus, imported.character.stunts))
    unclear = tuple(one.id for one in stunts if is_unclear(one))
    return Import(imported.character.but(stunts=stunts), imported.notes.but(unclear_stunts=unclear))


def _with_its_bonus(stunt: Stunt) -> Stunt:
    if (bonus := plus_two(in_language(stunt.text))) is None:
        return stunt
    return stunt.but(approach=bonus.approach, action=bonus.actions if bonus.actions[1:] else bonus.actions[0])
