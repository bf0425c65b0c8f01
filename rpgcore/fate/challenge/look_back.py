"""A look back at a challenge."""

from rpgcore.fate.actions import Aim, Effect
from rpgcore.fate.challenge.moves import ChallengeMove
from rpgcore.fate.challenge.state import State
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
from rpgcore.history import History


def look_back(history: History[State, ChallengeMove]) -> LookBack:
    rolls = list(rolls_that_stood(history, _totals))
    tasks = [one for one in rolls if one.final.require_roll().act.aim is Aim.OVERCOME]
    return looking_back(
        history,
        _turning_point(max(tasks, key=_drama)) if tasks else None,
        (miss for one in rolls for miss in _near_misses(one)),
        ((one.at, one.final.require_roll().act.by) for one in rolls),
    )


def _totals(state: State) -> object:
    return state.pending and state.pending.stakes


def _drama(task: Stood[State]) -> tuple[bool, bool, int]:
    """First a task that invocations saved or sank, then the narrowest failure, then the closest call."""
    fell, stood = (state.require_roll().roll.shifts for state in (task.thrown, task.final))
    return (fell < 0) != (stood < 0), stood < 0, -abs(stood)


def _turning_point(task: Stood[State]) -> TurningPoint:
    turned, failed, _ = _drama(task)
    fell, stood = (state.require_roll().stakes.upshot() for state in (task.thrown, task.final))
    why = "narrowest" if failed else "closest"
    return task.turning(_moment(task), fell, stood, None if turned else why)


def _moment(roll: Stood[State]) -> Moment:
    act = roll.final.require_roll().act
    if act.aim is not Aim.OVERCOME:
        return failed_advantage(roll.at, act.by, act.aim)
    effect, task = Effect(roll.step.move.effect), roll.final.task(act.stage).stage.name
    return Moment(f"task.{effect}", roll.at, act.by, act.aim.rule, task=task)


def _near_misses(roll: Stood[State]) -> list[NearMiss]:
    pending = roll.final.require_roll()
    return failure_by_a_little(_moment(roll), pending.stakes, weight=pending.act.aim is Aim.OVERCOME)
