"""A look back at a scene that has ended: its turning point, and what the players let slip.

It tells only of what happened in the open, so the players' copy of a game has the same one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import islice
from typing import Any, Generic, NamedTuple

from rpgcore.fate.actions import Aim
from rpgcore.fate.aspects import Aspect
from rpgcore.fate.board import Board, BoardT
from rpgcore.fate.moves import Invoke
from rpgcore.fate.prospects import Gist, Stakes, Upshot
from rpgcore.fate.rolls import INVOKE_BONUS, Invoked
from rpgcore.history import History, Step
from rpgcore.rules import Rule
from rpgcore.text import Text

MOST_NEAR_MISSES = 2
MOST_UNUSED = 3
# Finding what could have paid for a roll takes a look at every aspect, so only the gravest rolls get one.
_MOST_WEIGHED = 30
_SETTLING = ("settle", "accept")


class Moment(NamedTuple):
    """Something that happened. `what` is a key that the view words, and `who` and `other` are ids."""

    what: str
    # How many moves had been made when it came to stand.
    at: int
    who: str
    rule: Rule
    other: str | None = None
    task: Text | None = None
    exchange: int | None = None
    hit: int = 0
    # Whether the hit had given up a shift for a boost.
    traded: bool = False


class TurningPoint(NamedTuple):
    moment: Moment
    # Why this moment was picked, where that isn't plain: a key that the view words.
    why: str | None = None
    # If invocations changed the roll: the aspects, and what it would have come to without them.
    invoked: tuple[Text, ...] = ()
    unaided: Upshot | None = None


class NearMiss(NamedTuple):
    """A roll that one more +2 from `who` would have turned into `upshot`."""

    moment: Moment
    who: str
    upshot: Upshot
    # The higher, the more it mattered.
    weight: int
    # The free invocation that would have done it. Without one, they had a fate point to spare.
    free: Aspect | None = None


class Unused(NamedTuple):
    """Free invocations that were there for their side's last roll, which `who` made, and were never used."""

    aspect: Aspect
    left: int
    who: str


class LookBack(NamedTuple):
    turning_point: TurningPoint | None
    near_misses: list[NearMiss]
    unused: list[Unused]


class Stood(NamedTuple, Generic[BoardT]):
    """A roll that was allowed to stand. Its results in `thrown` and `final` differ only by invocations."""

    at: int
    thrown: BoardT
    final: BoardT
    invoked: tuple[Text, ...]
    step: Step[BoardT, Any]

    def turning(self, moment: Moment, fell: Upshot, stood: Upshot, why: str | None = None) -> TurningPoint:
        return TurningPoint(moment, why) if fell == stood else TurningPoint(moment, why, self.invoked, fell)


def rolls_that_stood(
    history: History[BoardT, Any], totals: Callable[[BoardT], object]
) -> Iterator[Stood[BoardT]]:
    """`totals` gives all that a roll's result depends on, so that a change by the GM can be noticed."""
    thrown = before = history.opening
    invoked: list[Text] = []
    is_muddled = False
    for at, step in enumerate(history.steps):
        if step.move.is_aside:
            if aspects := [event.aspect for event in step.events if isinstance(event, Invoked)]:
                thrown = thrown if invoked else before
                invoked += aspects
            elif invoked and totals(step.state) != totals(before):
                # No position in the game now shows what the roll would have been without its invocations.
                is_muddled = True
        elif step.move.throws:
            invoked, is_muddled = [], False
        elif step.move.move in _SETTLING:
            yield Stood(at, thrown if invoked and not is_muddled else before, before, tuple(invoked), step)
            invoked, is_muddled = [], False
        before = step.state


def failure_by_a_little(moment: Moment, stakes: Stakes, weight: int) -> list[NearMiss]:
    """An action that came to nothing, if +2 would have made something of it."""
    useless = (Gist.REPELLED, Gist.FAILED, Gist.HARMLESS)
    if stakes.upshot().gist in useless and (then := stakes.upshot(INVOKE_BONUS)).gist not in useless:
        return [NearMiss(moment, moment.who, then, weight)]
    return []


def failed_advantage(at: int, who: str, aim: Aim, exchange: int | None = None) -> Moment:
    return Moment("no_advantage", at, who, aim.rule, exchange=exchange)


def looking_back(
    history: History[BoardT, Any],
    turning_point: TurningPoint | None,
    near_misses: Iterable[NearMiss],
    rollers: Iterable[tuple[int, str]],
) -> LookBack:
    """`rollers` has each roll's place among the moves, and who threw its dice, in order."""
    states, end = history.states, history.state
    players = {one.id for one in (*end.cast, *end.absent) if one.is_pc}
    last = {end.side_of(who): (at, who) for at, who in rollers if who in players}
    # The move that ends a scene sweeps its boosts away.
    unused = [one for at, who in last.values() for one in _unused(states[at], states[-2], who)]
    broke = _last_without_points(states)
    holding = {end.side_of(one.who) for one in unused}
    affordable = (
        one
        for one in near_misses
        if one.who in players and (one.moment.at > broke[one.who] or end.side_of(one.who) in holding)
    )
    gravest = nlargest(_MOST_WEIGHED, affordable, key=lambda one: (one.weight, one.moment.at))
    found = (_with_means(history, states[one.moment.at], one, unused, broke[one.who]) for one in gravest)
    missed = sorted(islice(filter(None, found), MOST_NEAR_MISSES), key=lambda one: one.moment.at)
    told = {one.free.id for one in missed if one.free}
    return LookBack(turning_point, missed, [one for one in unused if one.aspect.id not in told][:MOST_UNUSED])


def _unused(then: Board, at_the_end: Board, who: str) -> Iterator[Unused]:
    side = then.side_of(who)
    kept = {aspect.id: aspect.free_for(side) for aspect in at_the_end.aspects}
    for aspect in then.aspects:
        if left := min(aspect.free_for(side), kept.get(aspect.id, 0)):
            yield Unused(aspect, left, who)


def _last_without_points(states: Sequence[Board]) -> dict[str, int]:
    """After that many moves, each player always had a point: one that nothing later needed."""
    broke = {one.id: -1 for one in (*states[-1].cast, *states[-1].absent)}
    for at, state in enumerate(states):
        broke |= {who: at for who, points in state.points.items() if not points}
    return broke


def _with_means(
    history: History[BoardT, Any], state: BoardT, miss: NearMiss, unused: Sequence[Unused], broke: int
) -> NearMiss | None:
    side = state.side_of(miss.who)
    spare = {one.aspect.id for one in unused if history.state.side_of(one.who) == side}
    if free := next((one for one in state.aspects if one.id in spare and one.free_for(side)), None):
        return miss._replace(free=free)
    paid = (Invoke(by=miss.who, aspect=one.id) for one in state.known_aspects)
    could_pay = miss.moment.at > broke and any(history.setup.refusal(state, move) is None for move in paid)
    return miss if could_pay else None
