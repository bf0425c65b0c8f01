"""The one mapping from pydantic's errors to our flaws."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic_core import ErrorDetails, ValidationError

from rpgcore.files.forgiving import Schema, keys_of, options_of, spelt_as
from rpgcore.files.limits import MOST_FLAWS
from rpgcore.files.spelling import (
    RUNGS,
    folded,
    name_and_figure,
    number_in,
    shown,
    with_italian,
    with_keys_folded,
)
from rpgcore.flaws import Flaw, Place, Unreadable, nearest
from rpgcore.phrases import LANGUAGES


def flaws_in(error: ValidationError, schema: Schema, written: Any) -> list[Flaw]:  # noqa: ANN401 (plain data)
    """What is wrong with the value that was written for this part of a schema."""
    if schema["type"] == "union":
        # Each member has a complaint, and there is no telling which one was meant.
        return [Flaw("unfit", found=shown(written))]
    errors = error.errors(include_url=False)
    flaws = [flaw for one in _without_echoes(errors) for flaw in _flaws(one, schema, written)]
    if schema["type"] == "model-fields" and flaws[1:]:
        flaws = _as_written(flaws, written)
    return flaws[:MOST_FLAWS]


def left_out(key: str, table: Iterable[str], otherwise: Flaw) -> Flaw:
    """For a key that the rest of a table can't be read without. It may only be misspelt."""
    misspelt = nearest(key, table).get("near")
    return Flaw("unknown_key", (shown(misspelt),), near=key) if misspelt else otherwise


def _without_echoes(errors: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """A list may be short only because its items failed, and a value wrong only because its key is."""
    wrong_keys = {one["loc"][:1] for one in errors if one["loc"][1:] == ("[key]",)}
    for one in errors:
        is_short = one["type"] == "too_short" and len(errors) > 1
        is_under_wrong_key = one["loc"][:1] in wrong_keys and one["loc"][1:] != ("[key]",)
        if not (is_short or is_under_wrong_key):
            yield one


def _flaws(error: ErrorDetails, schema: Schema, written: object) -> Iterator[Flaw]:
    place: Place = error["loc"]
    if schema["type"] == "tagged-union":
        # Pydantic begins with the member that it chose, which is no place in the file.
        place = place[1:]
    elif schema["type"] == "dict" and place:
        place = (shown(place[0]), *(step for step in place[1:] if step != "[key]"))
    raised = error.get("ctx", {}).get("error")
    if isinstance(raised, Unreadable | Flaw):
        yield from (flaw.under(place) for flaw in getattr(raised, "flaws", [raised]))
    else:
        yield _flaw(error, schema, written).under(place)


def _flaw(error: ErrorDetails, schema: Schema, written: Any) -> Flaw:  # noqa: ANN401 (plain data)
    found, spelling = shown(written), spelt_as(schema)
    match schema["type"], error["type"]:
        case _, "missing":
            return Flaw("missing")
        case "model-fields", "extra_forbidden":
            return Flaw("unknown_key", **nearest(str(error["loc"][0]), with_italian(keys_of(schema))))
        case _ if error["loc"]:
            return Flaw("unfit", found=shown(error["input"]))
        case _, "model_type" | "model_attributes_type" | "dict_type":
            return Flaw("needs_table", found=found)
        case _, "union_tag_not_found" if isinstance(tag := schema["discriminator"], str):
            return left_out(tag, error["input"], Flaw("missing", (tag,)))
        case _, "union_tag_invalid" if isinstance(tag := schema["discriminator"], str):
            table = written if tag in written else with_keys_folded(written)
            return _not_one_of(schema, table[tag]).under((tag,))
        case _, "enum" | "literal_error":
            return _not_one_of(schema, written)
        case _, "bool_type":
            return Flaw("needs_truth", found=found)
        case _, "int_type":
            return _not_a_rating(found) if spelling == "rating" else Flaw("needs_number", found=found)
        case "int", "greater_than_equal" | "less_than_equal":
            return Flaw("out_of_range", found=found, least=schema["ge"], most=schema["le"])
        case "str", _ if spelling == "id":
            return Flaw("needs_id", found=found, most=schema["max_length"])
        case "str", _ if spelling == "language":
            # The name of a language often begins with its code.
            near = {"near": found[:2]} if found[:2] in LANGUAGES else nearest(found, LANGUAGES)
            return Flaw("unknown_key", **near)
        case _, "string_type" | "string_unicode":
            return Flaw("needs_text", found=found)
        case _, "string_too_long":
            return Flaw("text_too_long", n=len(error["input"]), most=schema["max_length"])
        case _, "string_too_short" if not error["input"]:
            return Flaw("empty_text")
        case "dict", "too_short" if spelt_as(schema["keys_schema"]) == "language":
            return Flaw("empty_text")
    return Flaw("unfit", found=found)


def _not_one_of(schema: Schema, written: object) -> Flaw:
    options = options_of(schema)
    names = [one for one in options if isinstance(one, str)]
    near = nearest(folded(written), with_italian(names)) if isinstance(written, str) else {}
    return Flaw("not_one_of", found=shown(written), options=", ".join(map(str, names or options)), **near)


def _not_a_rating(found: str) -> Flaw:
    named, stated = name_and_figure(found, RUNGS)
    if named is not None and number_in(stated) is not None:
        return Flaw("two_ratings", found=found, named=f"{named:+d}")
    return Flaw("needs_rating", found=found, **nearest(found.lower(), RUNGS))


def _as_written(flaws: list[Flaw], table: dict[str, Any]) -> list[Flaw]:
    """Unknown keys come first, then missing ones, and then the rest in the order of the file."""
    of_keys = [flaw for flaw in flaws if len(flaw.place) == 1]
    unknown = [flaw for flaw in of_keys if flaw.cause == "unknown_key"]
    missing = [flaw for flaw in of_keys if flaw.cause == "missing"]
    rest = [flaw for flaw in flaws if flaw not in unknown + missing]
    if rest[1:]:
        order = {key: at for at, key in enumerate(with_keys_folded(table))}
        rest.sort(key=lambda flaw: order.get(folded(str(flaw.place[0])), 0))
    # A misspelt key is one mistake, so it isn't also told as missing.
    meant = [flaw.about.get("near") for flaw in unknown]
    return [*unknown, *(flaw for flaw in missing if flaw.place[0] not in meant), *rest]
