"""Writes a model as plain data or as TOML, leaving out whatever is at its default."""

from enum import Enum
from typing import Any

import tomli_w

from rpgcore.model import Frozen
from rpgcore.text import Language, Translations, in_language

ALWAYS = ("format", "kind", "move")


def plain_data(value: object, language: Language | None = None) -> Any:  # noqa: ANN401 (whatever it holds)
    """Given a language, texts keep only that wording."""
    if language and isinstance(value, Translations):
        return in_language(value, language)
    if isinstance(value, Frozen):
        fields = type(value).model_fields
        names = [name for name in ALWAYS if name in fields]
        names += [
            name
            for name, field in fields.items()
            if getattr(value, name) != field.get_default(call_default_factory=True)
        ]
        # The moves come last, after the setup that they are made on.
        names.sort(key=lambda name: name in ("moves", "undone"))
        return {fields[name].alias or name: plain_data(getattr(value, name), language) for name in names}
    if isinstance(value, dict):
        return {plain_data(key): plain_data(item, language) for key, item in value.items()}
    if isinstance(value, tuple | list | set | frozenset):
        return [plain_data(item, language) for item in value]
    if isinstance(value, Enum):
        return value.value
    return value


def as_toml(stored: Frozen) -> str:
    return tomli_w.dumps(plain_data(stored))
