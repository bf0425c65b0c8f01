"""The scene's part in the story: what it suggests, and how it tells the ending."""

from rpgcore.fate.actions import BOOSTS, COSTS, Aim, Effect
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.challenge.stages import Ending
from rpgcore.fate.challenge.state import State, Task
from rpgcore.text import Text


def suggested_advantage(state: State, task: Task) -> Text | None:
    return state.not_in_play(task.stage.suggest.advantages)


def suggestion(state: State, effect: Effect) -> Text | None:
    """A name for what this effect of the roll on the table would bring, if the scene has one."""
    act = state.require_roll().act
    task = state.task(act.stage)
    if act.aim is not Aim.OVERCOME:
        return suggested_advantage(state, task) if act.aim is Aim.NEW else None
    if effect in BOOSTS:
        return task.stage.suggest.boost
    costs = (task.stage.suggest.minor_cost, task.stage.suggest.serious_cost)
    return dict(zip(COSTS, costs, strict=True)).get(effect)


def told(task: Task) -> Text | None:
    """The stage's line for its result. Any success can borrow the plain success's line."""
    if task.result is None:
        return None
    lines = task.stage.told
    return lines.get(task.result.effect) or (lines.get(Effect.SUCCESS) if task.done else None)


def ending(scene: Challenge, state: State) -> Ending | None:
    """The first ending that fits all the results."""
    settled = [task for task in state.tasks if task.result and not task.rewritten]
    done = {task.stage.id for task in settled if task.done}
    failed = {task.stage.id for task in settled} - done
    return next((one for one in scene.endings if done >= set(one.done) and failed >= set(one.failed)), None)
