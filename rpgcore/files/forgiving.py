"""Before-validators, which put what a person typed into the spelling that the models expect.

Each is made for one part of pydantic's core schema. What it can't make out, it leaves for pydantic to refuse.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any, TypeAlias

from pydantic_core.core_schema import ValidationInfo

from rpgcore.files.limits import MOST_FLAWS, MOST_ITEMS
from rpgcore.files.spelling import RUNGS, YES_AND_NO, folded, number_in, shown, with_keys_folded
from rpgcore.flaws import Flaw
from rpgcore.model import InFiles

Schema: TypeAlias = dict[str, Any]
BeforeValidator: TypeAlias = Callable[[Any, ValidationInfo], object]

# This is passed on in place of a fixed word that isn't known, or pydantic would take true for 1.
_UNKNOWN = object()


def spelt_as(schema: Schema) -> str | None:
    return InFiles.of(schema).spelling


def keys_of(model: Schema) -> dict[str, Schema]:
    """A model's fields, by the keys that a file has for them."""
    return {
        alias if isinstance(alias := field.get("validation_alias"), str) else name: field
        for name, field in model["fields"].items()
    }


def options_of(schema: Schema) -> dict[Any, object]:
    """Each word or number that may be written for an enum, a literal or a union's tag, with its value."""
    if "members" in schema:
        return {key: one for one in schema["members"] for key in (one.name.lower(), one.value)}
    return {one: one for one in schema.get("expected") or schema["choices"]}


def _fields(schema: Schema) -> BeforeValidator:
    fields = keys_of(schema)
    by_spelling = {folded(key): key for key in fields}
    nullable = {key for key, field in fields.items() if _takes_null(field["schema"])}

    def spell(value: object, _: ValidationInfo) -> object:
        if not isinstance(value, dict):
            return value
        if not value.keys() <= fields.keys():
            table = with_keys_folded(value)
            # There may be hundreds of thousands of unknown keys, and pydantic would list every one.
            unknown = [key for key in table if key not in by_spelling][:MOST_FLAWS]
            value = {by_spelling[key]: item for key, item in table.items() if key in by_spelling}
            value |= dict.fromkeys(map(shown, unknown), _UNKNOWN)
        # Some programs write null for whatever they leave out.
        return {key: item for key, item in value.items() if item is not None or key in nullable}

    return spell


def _takes_null(schema: Schema) -> bool:
    return bool((schema["schema"] if schema["type"] == "default" else schema)["type"] == "nullable")


def _tagged(schema: Schema) -> BeforeValidator:
    tag, spell_tag = schema["discriminator"], _fixed(schema)

    def spell(value: object, info: ValidationInfo) -> object:
        if not isinstance(value, dict) or not isinstance(tag, str):
            return value
        table = value if tag in value else with_keys_folded(value)
        return table | {tag: spell_tag(table[tag], info)} if tag in table else table

    return spell


def _mapping(schema: Schema) -> BeforeValidator:
    keys = schema.get("keys_schema", {})
    by_language = spelt_as(keys) == "language"
    # An enum that is used in several places is only referred to.
    by_fixed_words = keys.get("type") in ("enum", "literal", "definition-ref")

    def spell(value: object, _: ValidationInfo) -> object:
        if not isinstance(value, dict):
            return value
        _require_length(len(value), 0, schema.get("max_length", MOST_ITEMS))
        if not (by_language or by_fixed_words):
            return value
        pairs = with_keys_folded(value).items()
        return {shown(key): item for key, item in pairs if item is not None or not by_language}

    return spell


def _list(schema: Schema) -> BeforeValidator:
    least, most = schema.get("min_length", 0), schema.get("max_length", MOST_ITEMS)
    if schema["type"] == "tuple" and "variadic_item_index" not in schema:
        least = most = len(schema["items_schema"])

    def spell(value: object, info: ValidationInfo) -> Iterator[object]:
        # One item needs no list around it, so [cast] does for [[cast]].
        items = value if isinstance(value, list | tuple) else [value]
        _require_length(len(items), least, most)
        tally: Any = info.context
        enough = tally.flaws + MOST_FLAWS
        # Pydantic asks for the items one by one, and gets no more once they have enough flaws to tell.
        return takewhile(lambda _: tally.flaws < enough, items)

    return spell


def _require_length(length: int, least: int, most: int) -> None:
    """Pydantic counts the items only as they pass, so it would first list the mistakes in all of them."""
    if length > most:
        raise Flaw("too_many", n=length, most=most)
    if length < least:
        raise Flaw("too_few", n=length, least=least)


def _fixed(schema: Schema) -> BeforeValidator:
    by_spelling = {
        folded(key) if isinstance(key, str) else key: one for key, one in options_of(schema).items()
    }

    def spell(value: object, _: ValidationInfo) -> object:
        if isinstance(value, str):
            if (word := value if value in by_spelling else folded(value)) in by_spelling:
                return by_spelling[word]
            # A die may be written d6.
            value = value.strip().lstrip("dD")
        if (number := number_in(value)) is not None:
            return by_spelling.get(number, _UNKNOWN)
        return value if any(value is one for one in by_spelling) else _UNKNOWN

    return spell


def _number(schema: Schema) -> BeforeValidator:
    names = RUNGS if spelt_as(schema) == "rating" else None
    return lambda value, _: number_in(value, names)


def _truth(schema: Schema) -> BeforeValidator:
    return lambda value, _: YES_AND_NO.get(value.strip().lower()) if isinstance(value, str) else value


def _string(schema: Schema) -> BeforeValidator:
    if spelt_as(schema) in ("id", "language"):
        return lambda value, _: str(value).strip().lower() if type(value) in (str, int) else None
    strips = schema.get("strip_whitespace")
    # Python's strip takes off a few control characters that pydantic's leaves on.
    return lambda value, _: value.strip() if strips and isinstance(value, str) else value


# These are listed by pydantic's name for each type. Any other type is read just as pydantic reads it.
BEFORE: dict[str, Callable[[Schema], BeforeValidator]] = {
    "model-fields": _fields,
    "tagged-union": _tagged,
    "dict": _mapping,
    **dict.fromkeys(("tuple", "list", "set", "frozenset"), _list),
    **dict.fromkeys(("enum", "literal"), _fixed),
    "int": _number,
    "bool": _truth,
    "str": _string,
}
