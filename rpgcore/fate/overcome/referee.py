"""Plays the moves of a plain overcome."""

from rpgcore.fate.actions import Aim, Effect
from rpgcore.fate.overcome.moves import Attempt
from rpgcore.fate.overcome.state import Obstacle, Result, State
from rpgcore.fate.rolls import Roll, Rolled, Settled
from rpgcore.rules import Event, IllegalMove, Rule

Played = tuple[State, tuple[Event, ...]]


def attempt(state: State, move: Attempt, obstacle: Obstacle) -> Played:
    roll = Roll(aim=Aim.OVERCOME, faces=move.faces, rating=move.bonus, difficulty=move.difficulty)
    result = Result(obstacle=obstacle, roll=roll, effect=roll.effects[0])
    rolled = Rolled(rules=(Rule.OVERCOME_PLAIN, Rule.SHIFTS), who=None, task=obstacle.name, roll=roll)
    untried = tuple(one for one in state.untried if one != obstacle.id)
    return state.but(untried=untried, last=result), (rolled, _settled(result))


def pay_dearly(state: State) -> Played:
    if state.last is None or not state.can_pay:
        raise IllegalMove("other_outcome", Rule.OVERCOME_OUTCOMES)
    result = state.last.but(effect=Effect.SERIOUS_COST)
    return state.but(last=result), (_settled(result),)


def _settled(result: Result) -> Settled:
    return Settled(
        rules=(Rule.OVERCOME_OUTCOMES,),
        task_id=result.obstacle.id,
        task=result.obstacle.name,
        roll=result.roll,
        effect=result.effect,
        text=None,
    )
