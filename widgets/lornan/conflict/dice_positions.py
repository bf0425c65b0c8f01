"""Where each die lies at each passage, and what joins it to another. Each side has a column."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rpgcore.lornan.conflict.state import Passage, State
from rpgcore.lornan.passages import Defeat


class Spot(NamedTuple):
    column: int
    # The die's number in its pool, which never changes.
    die: int
    row: int
    result: int
    marks: tuple[str, ...]


class Link(NamedTuple):
    start: Spot
    end: Spot
    difference: int | None = None


def spots(state: State, passage: int, defeat: Defeat | None) -> list[Spot]:
    return [spot for column in range(len(state.sides)) for spot in _column(state, column, passage, defeat)]


def columns(sides: int, winner: int | None, defeat: Defeat | None) -> list[int]:
    """The sides from left to right. The loser stands beside the winner, so no line crosses another's dice."""
    order = list(range(sides))
    if defeat and winner is not None:
        order.remove(defeat.loser)
        order.insert(order.index(winner) + (defeat.loser > winner), defeat.loser)
    return order


def links(laid: Sequence[Spot], passage: int, winner: int | None, defeat: Defeat | None) -> list[Link]:
    if passage == Passage.ELISION:
        return _twins([spot for spot in laid if "struck" in spot.marks])
    if passage >= Passage.MARGIN and defeat and winner is not None:
        at = {(spot.column, spot.row): spot for spot in laid}
        return [
            Link(at[winner, rank], at[defeat.loser, rank], gap) for rank, gap in defeat.differences.items()
        ]
    return []


def _column(state: State, column: int, passage: int, defeat: Defeat | None) -> list[Spot]:
    side = state.sides[column]
    results = side.results(state.reading)[: None if passage else len(side.faces)]
    order = list(range(len(results)))
    marks: list[list[str]] = [["lucky"] if at == len(side.faces) else [] for at in order]
    if passage == Passage.LUCK:
        for at in side.pairs:
            marks[at].append("paired")
    if passage >= Passage.ELISION:
        settled = state.settlement
        order.sort(key=lambda at: -results[at])
        left = list(settled.survivors[column])
        for at in order:
            if results[at] in left:
                left.remove(results[at])
            else:
                marks[at].append("struck")
        if passage >= Passage.SUCCESSES:
            order.sort(key=lambda at: "struck" in marks[at])
            for rank, at in enumerate(order):
                if defeat and column == settled.winner and rank in defeat.successful_ranks:
                    marks[at].append("won")
                elif defeat and column not in (settled.winner, defeat.loser):
                    marks[at].append("aloof")
                elif "struck" in marks[at]:
                    marks[at].append("faded")
    return [Spot(column, at, order.index(at), result, tuple(marks[at])) for at, result in enumerate(results)]


def _twins(struck: Sequence[Spot]) -> list[Link]:
    """Copies are joined one to one with those in the next column that has any. Spares share the last."""
    joined = []
    for result in sorted({spot.result for spot in struck}):
        columns: dict[int, list[Spot]] = {}
        for spot in struck:
            if spot.result == result:
                columns.setdefault(spot.column, []).append(spot)
        for here, there in pairwise(columns.values()):
            for copy in range(max(len(here), len(there))):
                joined.append(Link(here[min(copy, len(here) - 1)], there[min(copy, len(there) - 1)]))
    return joined
