"""Dataclasses and named tuples write their own methods as text, and compile that text at each start.

So the build notes what they compile, and the reader's Python is handed the bytecode. The same goes for
regular expressions.
"""

import collections
import dataclasses
import marshal
import re
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any

STORED = Path(__file__).with_name("generated.marshal")
_compiled: dict[str, CodeType] = {}
# For each pattern and its flags, the arguments that the engine makes its matcher from.
_patterns: dict[tuple[str | bytes, int], tuple[Any, ...]] = {}


def use_stored_code() -> None:
    """Call it before the book's modules are imported. During the build there is nothing stored yet."""
    if STORED.exists():
        compiled, patterns = marshal.loads(STORED.read_bytes())
        _compiled.update(compiled)
        _patterns.update(patterns)
    _use_stored_patterns(is_building=not _patterns)
    _spare_docstrings()
    vars(dataclasses)["exec"] = lambda text, *names: _run(text, "exec", *names)
    vars(collections)["eval"] = lambda text, *names: _run(text, "eval", *names)


def store_code() -> None:
    STORED.write_bytes(marshal.dumps((sorted(_compiled.items()), sorted(_patterns.items(), key=repr))))


def _use_stored_patterns(*, is_building: bool) -> None:
    compiler = vars(re)["_compiler"]
    engine, compile_as_usual = compiler._sre, compiler.compile
    # With this in the engine's place, compiling gives the arguments for a matcher, and not the matcher.
    compiler._sre = SimpleNamespace(**vars(engine) | {"compile": _plain_arguments})

    def compile_pattern(pattern: str | bytes, flags: int = 0) -> object:
        arguments = _patterns.get((pattern, flags)) or compile_as_usual(pattern, flags)
        if is_building:
            _patterns[pattern, int(flags)] = arguments
        return engine.compile(*arguments)

    compiler.compile = compile_pattern


def _plain_arguments(pattern: object, flags: int, code: list[int], *groups: object) -> tuple[object, ...]:
    """The codes are instances of a subclass of int, which marshal refuses."""
    return pattern, int(flags), list(map(int, code)), *groups


def _spare_docstrings() -> None:
    """A dataclass with no docstring works one out from its signature, and no page shows it."""
    process_as_usual = vars(dataclasses)["_process_class"]

    def process(cls: type, *options: object) -> object:
        cls.__doc__ = cls.__doc__ or cls.__name__
        return process_as_usual(cls, *options)

    vars(dataclasses)["_process_class"] = process


def _run(text: str, mode: str, *names: Any) -> object:  # noqa: ANN401 (namespaces)
    if text not in _compiled:
        _compiled[text] = compile(text, "<string>", mode)
    return eval(_compiled[text], *names)
