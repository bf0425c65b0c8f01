"""Has pydantic read plain data into a model, forgiving how it is spelt, and saying where and why it can't.

Files get a validator of their own: a copy of the model's core schema, with before-validators and a file's
limits put in. The model itself is left as it is, so browser saves and code pay nothing for them.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, cast

from pydantic_core import SchemaValidator, ValidationError, core_schema

from rpgcore.files.forgiving import BEFORE, Schema, spelt_as
from rpgcore.files.limits import LARGEST_NUMBER
from rpgcore.files.mistakes import flaws_in
from rpgcore.flaws import Unreadable
from rpgcore.model import Frozen, InFiles, Model
from rpgcore.phrases import LANGUAGES
from rpgcore.text import LONGEST_TEXT, Translations

# These are the keys under which a core schema holds other schemas.
_PARTS = ("schema", "items_schema", "keys_schema", "values_schema", "definitions")
# These types have no errors of their own.
_HOLDERS = ("definitions", "definition-ref", "model", "model-field", "default", "nullable")
# Ids, texts and ratings make up most fields, so each of them is copied only once.
_SHARED: dict[str, Schema] = {}
_LANGUAGES = frozenset(LANGUAGES)


class _Tally:
    """Counts the flaws that one reading has found, so that a long list can stop early."""

    flaws = 0


def read(model: type[Model], data: object) -> Model:
    return cast(Model, _validated(_model_validator(model), data))


def read_kind(table: dict[str, Any], kinds: Iterable[str]) -> str:
    """Reads only the `kind`, so that no other kind of scene has to be imported."""
    return str(_validated(_kind_validator(*kinds), table)["kind"])


def _validated(validator: SchemaValidator, data: object) -> Any:  # noqa: ANN401 (whatever it validates)
    try:
        return validator.validate_python(data, context=_Tally())
    except ValidationError as error:
        raise Unreadable(*flaws_in(error, {"type": "any"}, data)) from None


@cache
def _model_validator(model: type[Frozen]) -> SchemaValidator:
    model.model_rebuild()
    # Pydantic would otherwise use each model's own validator in place of the copy.
    return SchemaValidator(_for_files(model.__pydantic_core_schema__), _use_prebuilt=False)


@cache
def _kind_validator(*kinds: str) -> SchemaValidator:
    choices: dict[str, Any] = dict.fromkeys(kinds, core_schema.any_schema())
    return SchemaValidator(_for_files(core_schema.tagged_union_schema(choices, "kind")))


def _for_files(original: Any) -> Any:  # noqa: ANN401 (a core schema, or a list of them)
    if isinstance(original, list):
        return [_for_files(one) for one in original]
    if original["type"] == "json-or-python":
        return _for_files(original["json_schema"] | _name_of(original))
    if spelt_as(original) is None:
        return _copied(original)
    if (key := repr(original)) not in _SHARED:
        _SHARED[key] = _copied(original)
    return _SHARED[key]


def _copied(original: Schema) -> Any:  # noqa: ANN401 (a core schema)
    schema = _limited(_text(original) if spelt_as(original) == "text" else original)
    inner = schema | {key: _for_files(schema[key]) for key in _PARTS if key in schema}
    # A union with no tag is left alone, since forgiving a spelling could change which member is chosen.
    if named := {"model-fields": "fields", "tagged-union": "choices"}.get(schema["type"]):
        inner[named] = {name: _for_files(one) for name, one in schema[named].items()}
    if schema["type"] in _HOLDERS:
        return inner
    inner.pop("ref", None)
    if schema["type"] in BEFORE:
        inner = core_schema.with_info_before_validator_function(BEFORE[schema["type"]](schema), inner)
    inner = _telling(schema, inner)
    if spelt_as(original) == "text":
        inner = core_schema.no_info_wrap_validator_function(_unless_tidy, inner)
    return inner | _name_of(original)


def _name_of(schema: Schema) -> Schema:
    """Other schemas refer to this one by its name, so the name must go to whatever takes its place."""
    return {"ref": schema["ref"]} if "ref" in schema else {}


def _text(union: Schema) -> Any:  # noqa: ANN401 (a core schema)
    """Choosing by shape gives the one complaint that fits, and not one from each member."""
    words, translations = union["choices"]
    return core_schema.tagged_union_schema(
        {"words": words, "translations": translations},
        lambda value: "translations" if isinstance(value, dict) else "words",
    )


def _unless_tidy(written: object, handler: core_schema.ValidatorFunctionWrapHandler) -> object:
    """Texts are most of a file, and one that needs no forgiving is taken in a fraction of the time."""
    if type(written) is dict and written and written.keys() <= _LANGUAGES:
        return Translations(written) if all(map(_is_tidy, written.values())) else handler(written)
    return written if _is_tidy(written) else handler(written)


def _is_tidy(words: object) -> bool:
    return (
        type(words) is str
        and 0 < len(words) <= LONGEST_TEXT
        and words.isprintable()
        and words == words.strip()
    )


def _limited(schema: Schema) -> Any:  # noqa: ANN401 (a core schema)
    """Adds a file's limits. Strictness leaves it to the before-validators to say what may be converted."""
    schema = {**schema, **InFiles.of(schema).limits}
    match schema["type"]:
        case "int":
            least = schema.pop("gt") + 1 if "gt" in schema else -LARGEST_NUMBER
            most = schema.pop("lt") - 1 if "lt" in schema else LARGEST_NUMBER
            return {"ge": least, "le": most, "strict": True} | schema
        case "str":
            return {"max_length": LONGEST_TEXT, "strict": True} | schema
        case "bool":
            return {"strict": True} | schema
    return schema


def _telling(schema: Schema, inner: Any) -> Any:  # noqa: ANN401 (a core schema)
    """Errors become flaws on the spot, where both the schema and the value as it was written are at hand."""

    def validate(written: object, handler: core_schema.ValidatorFunctionWrapHandler, info: Any) -> object:  # noqa: ANN401
        tally = info.context
        before = tally.flaws
        try:
            value = handler(written)
        except ValidationError as error:
            flaws = flaws_in(error, schema, written)
            tally.flaws = before + len(flaws)
            raise Unreadable(*flaws) from None
        # A union may have found flaws in one member, and then accepted another.
        tally.flaws = before
        return value

    return core_schema.with_info_wrap_validator_function(validate, inner)
