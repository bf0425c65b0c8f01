"""The questions that a program may ask of Lornan, with their arguments checked."""

from collections.abc import Iterable
from fractions import Fraction
from operator import index
from typing import TypeVar

from rpgcore.lornan import odds
from rpgcore.lornan.passages import Settlement, settle_by
from rpgcore.lornan.pools import MODIFIERS, MOST_DICE, SIDES, Pool
from rpgcore.lornan.variants import DICE, Elision, Margin, Reading, Successes
from rpgcore.model import require_whole
from rpgcore.work import finish

T = TypeVar("T")
FACES = range(2, max(DICE) + 1)


def settle(
    results: Iterable[Iterable[int]],
    *,
    elision: str = Elision.ONE_FOR_ONE,
    successes: str = Successes.ABOVE_BEST,
    margin: str = Margin.SUMMED,
) -> Settlement:
    """Passages 2 to 4, on each side's final results: modifier and lucky die included.

    >>> settle([[19, 17, 17, 9], [17, 16, 6]])
    Settlement(winner=0, successes=2, margin=14, block=Block.INTENT)
    """
    sides = [_numbers("a side's results", side) for side in _listed("results", results)]
    _require_within("the number of sides", len(sides), SIDES)
    for side in sides:
        _require_within("the number of a side's results", len(side), range(1, MOST_DICE + 2))
    return settle_by(sides, _reading(elision, successes, margin))


def conflict_odds(
    dice: Iterable[int],
    bonuses: Iterable[int] = (0, 0),
    faces: int = 20,
    *,
    elision: str = Elision.ONE_FOR_ONE,
    successes: str = Successes.ABOVE_BEST,
    margin: str = Margin.SUMMED,
) -> dict[odds.Result, Fraction]:
    """The exact chance of each (winner, successes, block) between two sides, lucky die included.

    >>> conflict_odds(dice=(2, 2), bonuses=(0, 0), faces=6)[None, 0, None]
    Fraction(61, 1296)
    """
    sizes, modifiers = _numbers("dice", dice), _numbers("bonuses", bonuses)
    if (len(sizes), len(modifiers)) != (2, 2):
        raise ValueError(f"exact odds are for 2 sides, not for dice {sizes} and bonuses {modifiers}")
    require_whole(faces=faces)
    _require_within("faces", faces, FACES)
    pools = []
    for size, modifier in zip(sizes, modifiers, strict=True):
        _require_within("dice", size, range(1, MOST_DICE + 1))
        _require_within("bonuses", modifier, MODIFIERS)
        pools.append(Pool(size, modifier, index(faces)))
    return finish(odds.results(pools, _reading(elision, successes, margin))).chances


def _listed(name: str, values: Iterable[T]) -> list[T]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, not {values!r}")
    return list(values)


def _numbers(name: str, values: Iterable[int]) -> list[int]:
    numbers = _listed(name, values)
    for number in numbers:
        require_whole(**{f"each of {name}": number})
    return list(map(index, numbers))


def _require_within(name: str, number: int, allowed: range) -> None:
    if number not in allowed:
        raise ValueError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {number}")


def _reading(elision: str, successes: str, margin: str) -> Reading:
    for switch, value in ((Elision, elision), (Successes, successes), (Margin, margin)):
        if value not in (options := [str(option) for option in switch]):
            raise ValueError(f"{switch.__name__.lower()} must be one of {options}, not {value!r}")
    return Reading(elision=Elision(elision), successes=Successes(successes), margin=Margin(margin))
