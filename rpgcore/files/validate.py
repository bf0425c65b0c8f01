"""Reads plain data into a model, forgiving how it is spelt, and saying where and why when it can't.

It follows the models' own annotations, so a new field needs nothing here.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, cast, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from rpgcore.fate.ladder import ON_THE_LADDER
from rpgcore.files.limits import LARGEST_NUMBER, MOST_FLAWS, MOST_ITEMS
from rpgcore.files.saves import Model
from rpgcore.files.spelling import RUNGS, YES_AND_NO, folded, name_and_figure, number_in, with_italian
from rpgcore.flaws import Flaw, Place, Unreadable, nearest
from rpgcore.model import Frozen
from rpgcore.scene import MOST_MOVES
from rpgcore.text import LONGEST_TEXT, Translations

Reader: TypeAlias = Callable[[Any, Place], Any]


def read(model: type[Model], data: object) -> Model:
    return cast(Model, _reader(model)(data, ()))


def read_kind(table: dict[str, Any], kinds: Iterable[str]) -> str:
    if "kind" not in table:
        misspelt = nearest("kind", table).get("near")
        raise Unreadable(
            Flaw("unknown_key", (misspelt,), near="kind") if misspelt else Flaw("missing", ("kind",))
        )
    return str(_fixed({kind: kind for kind in kinds})(table["kind"], ("kind",)))


def with_keys_folded(value: object, place: Place) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Unreadable(Flaw("needs_table", place, found=_shown(value)))
    table: dict[str, Any] = {}
    for key, item in value.items():
        if folded(key) in table:
            raise Unreadable(Flaw("key_twice", (*place, folded(key))))
        table[folded(key)] = item
    return table


def _shown(value: object) -> str:
    shown = {dict: "{…}", list: "[…]", bool: str(value).lower() if isinstance(value, bool) else ""}
    text = shown.get(type(value)) or str(value)
    return (text if len(text) <= 40 else text[:40] + "…").encode(errors="replace").decode()


def _all(readings: Iterable[tuple[Reader, object, Place]], flaws: list[Flaw]) -> list[Any]:
    """Reads them all, so that several mistakes can be mended at one go."""
    values = []
    for reader, value, place in readings:
        try:
            values.append(reader(value, place))
        except Unreadable as error:
            flaws += error.flaws
        if len(flaws) >= MOST_FLAWS:
            break
    if flaws:
        raise Unreadable(*flaws[:MOST_FLAWS])
    return values


def _reader(annotation: Any, *marks: object) -> Reader:  # noqa: ANN401 (a type, of any shape)
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        more = (mark for one in parts[1:] for mark in (one.metadata if isinstance(one, FieldInfo) else [one]))
        return _reader(parts[0], *more, *marks)
    if origin in (Union, UnionType):
        options = tuple(one for one in parts if one is not NoneType)
        if Translations in options:
            return _text
        return _reader(options[0], *marks) if len(options) == 1 else _one_of(options)
    if origin is tuple:
        size = {"min_length": 0, "max_length": MOST_ITEMS} if parts[-1] is ... else {}
        least, most = (
            _limit(marks, name, size.get(name, len(parts))) for name in ("min_length", "max_length")
        )
        return _list(_reader(parts[0]), least, most)
    if origin is dict:
        return _mapping(_reader(parts[0]), _reader(parts[1]))
    if origin is Literal:
        return _fixed({one: one for one in parts})
    if issubclass(annotation, Enum):
        return _fixed({key: one for one in annotation for key in (one.name.lower(), one.value)})
    if issubclass(annotation, Frozen):
        return _model(annotation)
    if annotation is bool:
        return _truth
    if annotation is int:
        most = _limit(marks, "le", _limit(marks, "lt", LARGEST_NUMBER + 1) - 1)
        return _number(_limit(marks, "ge", -LARGEST_NUMBER), most, ON_THE_LADDER in marks)
    if any(getattr(mark, "strip_whitespace", False) for mark in marks):
        return _words
    return _id(_limit(marks, "pattern", r"[\w.:-]+"), _limit(marks, "max_length", 100))


def _limit(marks: Iterable[object], name: str, otherwise: Any) -> Any:  # noqa: ANN401
    found = (getattr(mark, name, None) for mark in marks)
    return next((one for one in found if one is not None), otherwise)


@cache
def _model(model: type[Frozen]) -> Reader:
    fields = model.model_fields
    required = [name for name, field in fields.items() if field.is_required()]

    @cache
    def reader(name: str) -> Reader:
        marks = [*fields[name].metadata, *(_MOVES if name in ("moves", "undone") else ())]
        return _reader(fields[name].annotation, *marks)

    def read_model(value: object, place: Place) -> Frozen:
        table = with_keys_folded(value, place)
        flaws = [
            Flaw("unknown_key", (*place, _shown(key)), **nearest(key, with_italian(fields)))
            for key in [key for key in table if key not in fields][:MOST_FLAWS]
        ]
        given = {name: item for name, item in table.items() if name in fields and item is not None}
        misspelt = [flaw.about.get("near") for flaw in flaws]
        flaws += [Flaw("missing", (*place, name)) for name in required if name not in [*given, *misspelt]]
        values = _all(((reader(name), item, (*place, name)) for name, item in given.items()), flaws)
        try:
            return model(**dict(zip(given, values, strict=True)))
        except ValidationError as error:
            raised = (one.get("ctx", {}).get("error") for one in error.errors())
            found = (one.under(place) if isinstance(one, Flaw) else Flaw("damaged", place) for one in raised)
            raise Unreadable(*found) from None

    return read_model


_MOVES = FieldInfo(max_length=MOST_MOVES).metadata


@cache
def _one_of(models: tuple[type[Frozen], ...]) -> Reader:
    tag = "move" if "move" in models[0].model_fields else "kind"
    choose = _fixed({model.model_fields[tag].default: model for model in models})

    def read_one(value: object, place: Place) -> object:
        table = with_keys_folded(value, place)
        if tag not in table:
            misspelt = nearest(tag, table).get("near")
            flaw = Flaw("unknown_key", (misspelt,), near=tag) if misspelt else Flaw("missing", (tag,))
            raise Unreadable(flaw.under(place))
        return _model(choose(table[tag], (*place, tag)))(table, place)

    return read_one


def _list(reader: Reader, least: int, most: int) -> Reader:
    def read_list(value: object, place: Place) -> tuple[object, ...]:
        # One item needs no list around it, so [cast] does for [[cast]].
        items = value if isinstance(value, list) else [value]
        if len(items) > most:
            raise Unreadable(Flaw("too_many", place, n=len(items), most=most))
        if len(items) < least:
            raise Unreadable(Flaw("too_few", place, n=len(items), least=least))
        return tuple(_all(((reader, item, (*place, at)) for at, item in enumerate(items)), []))

    return read_list


def _mapping(read_key: Reader, read_value: Reader) -> Reader:
    def read_pair(pair: tuple[str, object], place: Place) -> tuple[object, object]:
        return read_key(pair[0], place), read_value(pair[1], place)

    def read_mapping(value: object, place: Place) -> dict[object, object]:
        pairs = with_keys_folded(value, place).items()
        return dict(_all(((read_pair, pair, (*place, _shown(pair[0]))) for pair in pairs), []))

    return read_mapping


def _fixed(options: Mapping[Any, object]) -> Reader:
    names = [one for one in options if isinstance(one, str)]

    by_spelling = {folded(one) if isinstance(one, str) else one: value for one, value in options.items()}

    def read_fixed(value: object, place: Place) -> object:
        word = folded(value) if isinstance(value, str) else None
        # A die may be written d6.
        for key in (word, number_in(value.strip().lstrip("dD") if isinstance(value, str) else value)):
            if key in by_spelling:
                return by_spelling[key]
        listed = ", ".join(map(str, names or options))
        raise Unreadable(
            Flaw(
                "not_one_of",
                place,
                found=_shown(value),
                options=listed,
                **nearest(word or "", with_italian(names)),
            )
        )

    return read_fixed


def _number(least: int, most: int, on_the_ladder: bool) -> Reader:
    def read_number(value: object, place: Place) -> int:
        number = number_in(value, RUNGS if on_the_ladder else None)
        if number is None and on_the_ladder:
            named, stated = name_and_figure(_shown(value), RUNGS)
            if named is not None and number_in(stated) is not None:
                raise Unreadable(Flaw("two_ratings", place, found=_shown(value), named=f"{named:+d}"))
            raise Unreadable(
                Flaw("needs_rating", place, found=_shown(value), **nearest(_shown(value).lower(), RUNGS))
            )
        if number is None:
            raise Unreadable(Flaw("needs_number", place, found=_shown(value)))
        if not least <= number <= most:
            raise Unreadable(Flaw("out_of_range", place, found=_shown(value), least=least, most=most))
        return number

    return read_number


def _id(pattern: str, longest: int) -> Reader:
    def read_id(value: object, place: Place) -> str:
        word = str(value).strip().lower() if type(value) in (str, int) else ""
        if len(word) > longest or not re.fullmatch(pattern, word):
            raise Unreadable(Flaw("needs_id", place, found=_shown(value), most=longest))
        return word

    return read_id


def _truth(value: object, place: Place) -> bool:
    word = str(value).strip().lower() if isinstance(value, str | bool) else ""
    if word not in YES_AND_NO:
        raise Unreadable(Flaw("needs_truth", place, found=_shown(value)))
    return YES_AND_NO[word]


def _text(value: object, place: Place) -> object:
    return (
        Translations(_mapping(_id("[a-z]{2}", 2), _words)(value, place))
        if isinstance(value, dict)
        else _words(value, place)
    )


def _words(value: object, place: Place) -> str:
    if not isinstance(value, str) or re.search("[\ud800-\udfff]", value):
        raise Unreadable(Flaw("needs_text", place, found=_shown(value)))
    if not (words := value.strip()):
        raise Unreadable(Flaw("empty_text", place))
    if len(words) > LONGEST_TEXT:
        raise Unreadable(Flaw("text_too_long", place, n=len(words), most=LONGEST_TEXT))
    return words
