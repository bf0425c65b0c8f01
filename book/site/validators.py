"""Pydantic works out a model's fields when it is defined, and how to check them when it is first used.

That took a third of the first move. So the build does the work and pickles the result, and the reader's
Python reads it back. These pickles are part of the site's own code: nothing that a reader stores or is sent
is ever unpickled.
"""

import pickle
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pydantic._internal import _decorators, _model_construction
from pydantic.fields import FieldInfo
from pydantic_core import SchemaSerializer, SchemaValidator

from rpgcore.model import Frozen

STORED = Path(__file__).with_name("validators.pickle")


class _Fields(Mapping[str, FieldInfo]):
    """Defining a model needs only the names of its fields, so the rest stays pickled until asked for."""

    def __init__(self, names: list[str], pickled: bytes) -> None:
        self._names, self._pickled = names, pickled

    @cached_property
    def _fields(self) -> dict[str, FieldInfo]:
        return dict(pickle.loads(self._pickled))

    def __getitem__(self, name: str) -> FieldInfo:
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def store_validators() -> None:
    """For every model that has been imported."""
    schemas, fields, undecorated = {}, {}, []
    models = sorted(dict.fromkeys(_kinds_of(Frozen)), key=_name)
    names = list(map(_name, models))
    # Two that have the same name can't be told apart, so the reader's Python works them out as usual.
    for name, model in ((_name(one), one) for one in models if names.count(_name(one)) == 1):
        # One such as `Scene[State, Move]` is only inherited from, and has no name to be pickled by.
        if "[" not in name:
            model.model_rebuild()
            schemas[name] = pickle.dumps(_for_checking_only(model.__pydantic_core_schema__))
        own = model.model_fields
        fields[name] = list(own), pickle.dumps(own), sorted(model.__class_vars__)
        if model.__pydantic_decorators__ == _decorators.DecoratorInfos():
            undecorated.append(name)
    STORED.write_bytes(pickle.dumps((schemas, fields, undecorated)))


def use_stored_validators() -> None:
    schemas, fields, undecorated = pickle.loads(STORED.read_bytes())
    _spare_searches(set(undecorated))
    rebuild_as_usual = Frozen.model_rebuild.__func__  # type: ignore[attr-defined]
    set_fields_as_usual = _model_construction.set_model_fields

    def set_fields(cls: Any, *args: Any, **options: Any) -> None:  # noqa: ANN401 (pydantic's)
        if _name(cls) not in fields:
            return set_fields_as_usual(cls, *args, **options)
        names, pickled, class_vars = fields.pop(_name(cls))
        cls.__pydantic_fields__, cls.__pydantic_extra_info__ = _Fields(names, pickled), None
        cls.__class_vars__.update(class_vars)
        # As pydantic does, so that a field's default isn't also an attribute of the class.
        for name in vars(cls).keys() & names:
            delattr(cls, name)
        return None

    def rebuild(model: type[Frozen], /, **options: Any) -> Any:  # noqa: ANN401 (pydantic's)
        if _name(model) not in schemas:
            return rebuild_as_usual(model, **options)
        model.__pydantic_core_schema__ = schema = pickle.loads(schemas.pop(_name(model)))
        model.__pydantic_validator__ = SchemaValidator(schema)
        model.__pydantic_serializer__ = SchemaSerializer(schema)
        model.__pydantic_complete__ = True
        return True

    _model_construction.set_model_fields = set_fields
    Frozen.model_rebuild = classmethod(rebuild)  # type: ignore[assignment, method-assign]


def _spare_searches(undecorated: set[str]) -> None:
    """Each new model searches its bases for validator methods and for a hash. Most have the same bases."""
    infos: Any = _decorators.DecoratorInfos
    search_as_usual = infos.build

    def search(model: type, **options: object) -> object:
        return infos() if _name(model) in undecorated else search_as_usual(model, **options)

    infos.build = staticmethod(search)
    vars(_decorators)["mro_for_bases"] = cache(_decorators.mro_for_bases)


def _name(model: type) -> str:
    return f"{model.__module__}.{model.__qualname__}"


def _kinds_of(model: type[Frozen]) -> Iterator[type[Frozen]]:
    for kind in model.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


def _for_checking_only(schema: Any) -> Any:  # noqa: ANN401 (any part of a schema)
    """Leaves out what writes a JSON Schema, which can't be pickled and which no page asks for."""
    if type(schema) is dict:
        kept = (item for item in schema.items() if not str(item[0]).startswith("pydantic_js_"))
        return {key: _for_checking_only(part) for key, part in kept}
    return type(schema)(map(_for_checking_only, schema)) if type(schema) in (list, tuple) else schema
