"""A look back at a conflict."""

from collections.abc import Iterator, Sequence

from rpgcore.fate.actions import Action, Aim, Effect
from rpgcore.fate.conflict.moves import Concede, ConflictMove
from rpgcore.fate.conflict.odds import stakes
from rpgcore.fate.conflict.state import State
from rpgcore.fate.hindsight import (
    LookBack,
    Moment,
    NearMiss,
    Stood,
    TurningPoint,
    failed_advantage,
    failure_by_a_little,
    looking_back,
    rolls_that_stood,
)
from rpgcore.fate.prospects import Gist
from rpgcore.fate.rolls import INVOKE_BONUS
from rpgcore.history import History
from rpgcore.rules import Rule


def look_back(history: History[State, ConflictMove]) -> LookBack:
    rolls = list(rolls_that_stood(history, _totals))
    clashes = ((one.at, one.final.require_clash()) for one in rolls)
    return looking_back(
        history,
        _turning_point(history, rolls),
        (miss for one in rolls for miss in _near_misses(one)),
        ((at, who) for at, clash in clashes for who in (clash.act.by, clash.defender) if who),
    )


def _totals(state: State) -> object:
    return state.clash and state.clash.roll and stakes(state, knowing_target=False)


def _hit(roll: Stood[State]) -> int:
    clash = roll.step.state.clash
    return clash.hit if clash else 0


def _turning_point(
    history: History[State, ConflictMove], rolls: Sequence[Stood[State]]
) -> TurningPoint | None:
    """The winners' biggest hit or, if they landed none, the concession that ended it."""
    state, last = history.state, history.steps[-1].move
    winners = state.winners and state.winners.id
    if hits := [one for one in rolls if _hit(one) and state.side_of(one.final.turn) == winners]:
        biggest = max(hits, key=_hit)
        fell, stood = (stakes(one, knowing_target=False).upshot() for one in (biggest.thrown, biggest.final))
        return biggest.turning(_moment(biggest), fell, stood, "biggest")
    if isinstance(last, Concede):
        at = len(history.steps) - 1
        return TurningPoint(Moment("conceded", at, last.by, Rule.HARM_CONCEDE, exchange=state.exchange))
    return None


def _moment(roll: Stood[State]) -> Moment:
    state, hit = roll.final, _hit(roll)
    who, other, aim = state.turn, state.require_clash().defender, stakes(state).roll.aim
    if aim.action is Action.ADVANTAGE:
        return failed_advantage(roll.at, who, aim, state.exchange)
    what, rule = "no_harm" if aim is Aim.ATTACK else "not_overcome", aim.rule
    if hit and other:
        what, rule = ("took_out", Rule.HARM_OUT) if hit > state.can_absorb(other) else ("hit", rule)
    traded = roll.step.move.effect == Effect.LESSER_HIT_AND_BOOST
    return Moment(what, roll.at, who, rule, other, exchange=state.exchange, hit=hit, traded=traded)


def _near_misses(roll: Stood[State]) -> Iterator[NearMiss]:
    """What a bigger hit would have done to an NPC is left out, since it would tell what they can absorb."""
    state, moment, at_stake = roll.final, _moment(roll), stakes(roll.final, knowing_target=False)
    yield from failure_by_a_little(moment, at_stake, weight=1)
    if moment.hit and moment.other:
        then = at_stake.upshot(defending=INVOKE_BONUS)
        is_fatal = moment.what == "took_out"
        if then.gist is not Gist.HIT or (is_fatal and then.size <= state.can_absorb(moment.other)):
            yield NearMiss(moment, moment.other, then, weight=3 if is_fatal else moment.hit)
