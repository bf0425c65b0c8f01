"""Statements about a game, written as data and checked against its state."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field

from rpgcore.model import Frozen
from rpgcore.scene import Move


class Check(Frozen):
    """`at` is a path into the state, such as `conditions.ada.zone`. `*` stands for each item.

    A path that starts with `moves` looks at the moves instead. The check holds if some value there fits;
    or, given `times`, if just that many do.
    """

    at: str
    equals: bool | int | str | None = Field(default=None, alias="is")
    below: int | None = None
    above: int | None = None
    times: int | None = None

    def holds(self, state: object, moves: Sequence[Move] = ()) -> bool:
        first, *rest = steps = self.at.split(".")
        fitting = sum(map(self._fits, _values(moves, rest) if first == "moves" else _values(state, steps)))
        return fitting > 0 if self.times is None else fitting == self.times

    def _fits(self, value: Any) -> bool:  # noqa: ANN401 (whatever is there)
        return (
            self.equals in (None, value)
            and (self.below is None or value < self.below)
            and (self.above is None or value > self.above)
        )


def all_hold(checks: Iterable[Check], state: object, moves: Sequence[Move] = ()) -> bool:
    return all(check.holds(state, moves) for check in checks)


def _values(value: Any, steps: list[str]) -> Iterator[object]:  # noqa: ANN401
    if value is None:
        return
    if not steps:
        yield value
        return
    step, *rest = steps
    if step == "*":
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _values(item, rest)
    elif isinstance(value, Move):
        # Moves of different kinds have different fields.
        yield from _values(getattr(value, step, None), rest)
    elif step.isdecimal():
        for item in value[int(step) : int(step) + 1]:
            yield from _values(item, rest)
    else:
        yield from _values(value[step] if isinstance(value, Mapping) else getattr(value, step), rest)
