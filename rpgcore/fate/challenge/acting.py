"""Rolling for a stage, and letting the roll stand."""

from rpgcore.fate.actions import BOOSTS, COSTS, FREE_INVOCATIONS, Action, Aim, Effect
from rpgcore.fate.aspects import Aspect, boost
from rpgcore.fate.challenge.events import AspectRemoved
from rpgcore.fate.challenge.moves import Act, Settle
from rpgcore.fate.challenge.parts import SituationAspect
from rpgcore.fate.challenge.state import Pending, Played, Result, State, Task
from rpgcore.fate.characters import Stunt
from rpgcore.fate.rolls import Roll, Rolled, Settled
from rpgcore.model import Text
from rpgcore.rules import Event, IllegalMove, Rule

MOST_HELPERS = 2
_GIVES_ASPECT = (Effect.BACKFIRE, *FREE_INVOCATIONS)


def roll_for(state: State, act: Act) -> Roll:
    """What an act adds up to. It needn't be playable now, so plans can be weighed with it."""
    stage, character = state.task(act.stage).stage, state.character(act.by)
    stunt = _stunt(state, act)
    return Roll(
        aim=act.aim,
        faces=act.faces,
        difficulty=stage.difficulty if act.aim is Aim.OVERCOME else stage.advantage_difficulty,
        approach=act.approach,
        rating=character.approaches[act.approach],
        stunt=stunt.name if stunt else None,
        helpers=_helpers(state, act),
    )


def act(state: State, move: Act) -> Played:
    state.require_no_roll()
    task, who = state.task(move.stage), state.character(move.by).name
    if task.stage.hidden:
        raise IllegalMove("still_hidden", Rule.CHALLENGE_HIDDEN)
    if task.result:
        raise IllegalMove("rolled_already", Rule.CHALLENGE_TASK, task=task.stage.name)
    if move.aim.action not in (Action.OVERCOME, Action.ADVANTAGE):
        raise IllegalMove("not_in_a_challenge", Rule.CHALLENGE_SERIES)
    if move.aim is Aim.KNOWN:
        state.aspect(move.aspect or "").require_lasting()
    rules = [Rule.CHALLENGE_TASK]
    if move.aim is not Aim.OVERCOME:
        if move.by in task.prepared_by and not state.limits_lifted:
            raise IllegalMove("prepared_already", Rule.CHALLENGE_PREPARING, who=who)
        state = state.with_task(task.but(prepared_by=(*task.prepared_by, move.by)))
        rules = [Rule.CHALLENGE_ADVANTAGE]
    roll = roll_for(state, move)
    rules.append(Rule.SHIFTS)
    if roll.stunt:
        rules.append(Rule.STUNT_BONUS)
    if roll.helpers:
        rules.append(Rule.HELP)
    rolled = Rolled(rules=tuple(rules), who=who, task=task.stage.name, roll=roll)
    return state.but(pending=Pending(act=move, roll=roll)), (rolled,)


def needs_text(state: State, effect: Effect) -> bool:
    """Whether someone has to name what this effect of the roll on the table brings."""
    if effect in COSTS or effect in BOOSTS:
        return True
    aim = state.require_roll().act.aim
    return effect in _GIVES_ASPECT and (aim is Aim.NEW or (aim is Aim.DISCOVER and not _secret(state)))


def settle(state: State, move: Settle) -> Played:
    pending = state.require_roll()
    act, roll, task = pending.act, pending.roll, state.task(pending.act.stage)
    roll.require_effect(move.effect)
    text = move.text if needs_text(state, move.effect) else None
    if text is None and needs_text(state, move.effect):
        raise IllegalMove("name_it", act.aim.rule)
    rules = [act.aim.rule]
    removed: tuple[Event, ...] = ()
    if move.effect in BOOSTS and text:
        state, aspect_id = _new_id(state)
        state = state.with_aspect(boost(aspect_id, text, act.by))
        rules.append(Rule.BOOST_USE)
    if move.effect in _GIVES_ASPECT:
        state, text = _give_aspect(state, move.effect, text)
    if act.aim is Aim.OVERCOME:
        task = task.but(result=Result(by=act.by, roll=roll, effect=move.effect, text=text))
        state, removed = _clear_obstacle(state.with_task(task), task)
        if not task.done:
            rules.append(Rule.CHALLENGE_ENDING)
    settled = Settled(
        rules=tuple(rules), task_id=act.stage, task=task.stage.name, roll=roll, effect=move.effect, text=text
    )
    return state.but(pending=None), (settled, *removed)


def _stunt(state: State, act: Act) -> Stunt | None:
    if act.stunt is None:
        return None
    for stunt in state.character(act.by).stunts:
        if stunt.id == act.stunt and stunt.fits(act.approach, act.aim.action):
            return stunt
    raise IllegalMove("stunt_misfit", Rule.STUNT_BONUS)


def _helpers(state: State, act: Act) -> tuple[Text, ...]:
    if act.by in act.helpers or len(set(act.helpers)) < len(act.helpers):
        raise IllegalMove("helping_twice", Rule.HELP)
    if len(act.helpers) > MOST_HELPERS and not state.limits_lifted:
        raise IllegalMove("too_many_helpers", Rule.CHALLENGE_PREPARING)
    return tuple(state.character(helper).name for helper in act.helpers)


def _secret(state: State) -> SituationAspect | None:
    """What the roll on the table would discover: this stage's own secrets come first."""
    stage = state.require_roll().act.stage
    return next((one for place in (stage, None) for one in state.undiscovered if one.stage == place), None)


def _new_id(state: State) -> tuple[State, str]:
    made = state.aspects_made + 1
    return state.but(aspects_made=made), f"made:{made}"


def _give_aspect(state: State, effect: Effect, text: Text | None) -> tuple[State, Text]:
    act = state.require_roll().act
    if text is not None:
        state, aspect_id = _new_id(state)
        aspect = Aspect(id=aspect_id, name=text)
    elif act.aim is Aim.DISCOVER and (secret := _secret(state)):
        state = state.but(undiscovered=tuple(one for one in state.undiscovered if one is not secret))
        aspect = Aspect(id=secret.id, name=secret.name, free=secret.free)
    else:
        aspect = state.aspect(act.aspect or "")
    if effect is Effect.BACKFIRE:
        aspect = aspect.but(gm_free=aspect.gm_free + 1)
    else:
        aspect = aspect.but(free=aspect.free + FREE_INVOCATIONS[effect])
    return state.with_aspect(aspect), aspect.name


def _clear_obstacle(state: State, task: Task) -> Played:
    if not task.done:
        return state, ()
    gone = task.stage.removes
    events = tuple(
        AspectRemoved(rules=(Rule.ASPECT_REMOVE,), aspect=one.name) for one in state.aspects if one.id == gone
    )
    undiscovered = tuple(one for one in state.undiscovered if one.id != gone)
    return state.without_aspect(gone or "").but(undiscovered=undiscovered), events
