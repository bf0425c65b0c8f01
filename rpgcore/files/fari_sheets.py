"""Finds the labelled blocks in a Fari character, whichever of its shapes the file has."""

import html
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

# The oldest sheets have a flat list for each of these, in place of sections.
FLAT_LISTS = {
    "aspects": "text",
    "stunts": "text",
    "consequences": "text",
    "skills": "skill",
    "stressTracks": "slottracker",
}


class Block(NamedTuple):
    section: str
    # In lower case.
    type: str
    label: str
    value: str
    # A point counter's maximum.
    most: str = ""
    is_main: bool = False


def plain_text(value: object) -> str:
    """Fari keeps what was typed as HTML."""
    marked = str(value) if type(value) in (str, int, float) else ""
    if marked.isascii() and "<" not in marked and "&" not in marked:
        return " ".join(marked.split())
    spaced = re.sub(r"</?(?:br|div|p|li)\b[^<>]*+>", " ", marked, flags=re.IGNORECASE)
    text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*+>", "", spaced))
    return " ".join(text.encode(errors="replace").decode().split())


def blocks(sheet: dict[str, Any]) -> Iterator[Block]:
    if "pages" in sheet:
        yield from _in_sections(sheet["pages"])
        return
    for name, kind in FLAT_LISTS.items():
        for line in _tables(sheet.get(name)):
            yield Block(name, kind, plain_text(line.get("name")), _value(line.get("value")))
    points, refresh = (plain_text(sheet.get(name)) for name in ("fatePoints", "refresh"))
    yield Block("", "pointcounter", "Fate points", points, refresh)
    for name in ("description", "notes"):
        yield Block("", "text", name.capitalize(), plain_text(sheet.get(name)))


def _tables(value: object) -> list[dict[str, Any]]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def _in_sections(value: object) -> Iterator[Block]:
    """Pages hold their sections directly, or left and right, or in rows and columns."""
    if isinstance(value, dict) and "blocks" in value:
        for block in _tables(value["blocks"]):
            meta = block["meta"] if isinstance(block.get("meta"), dict) else {}
            yield Block(
                plain_text(value.get("label")),
                plain_text(block.get("type")).lower(),
                plain_text(block.get("label")),
                _value(block.get("value")),
                plain_text(meta.get("max")),
                meta.get("isMainPointCounter") is True,
            )
    elif isinstance(value, dict | list):
        for one in value.values() if isinstance(value, dict) else value:
            yield from _in_sections(one)


def _value(value: object) -> str:
    if not isinstance(value, list):
        return plain_text(value)
    if value and all(isinstance(one, str) for one in value):
        # A dice pool lists its dice.
        return plain_text(" ".join(value))
    ticked = [box is True or (isinstance(box, dict) and box.get("checked") is True) for box in value]
    return "".join("☒" if box else "☐" for box in ticked) if any(ticked) else ""
