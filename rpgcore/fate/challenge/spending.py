"""What fate points, free invocations and once-a-session stunts buy."""

from rpgcore.fate.aspects import Aspect
from rpgcore.fate.challenge.events import Compelled, StuntUsed
from rpgcore.fate.challenge.moves import Compel, Invocation, Invoke, Oppose, Reroll, UseStunt
from rpgcore.fate.challenge.state import Played, State
from rpgcore.fate.points import after_compel, after_invoking
from rpgcore.fate.rolls import Invoked
from rpgcore.rules import IllegalMove, Rule


def invoker(state: State, move: Invocation) -> str | None:
    """Who invokes: None for the GM. Only whoever rolled can reroll."""
    if isinstance(move, Oppose):
        return None
    return move.by if isinstance(move, Invoke) else state.require_roll().act.by


def within_reach(aspect: Aspect, character_id: str | None) -> bool:
    """Whether this character, or the GM, can pay for the aspect or be compelled by it."""
    return not aspect.on_sheet or aspect.owner == character_id


def invoke(state: State, move: Invocation) -> Played:
    pending, aspect, by = state.require_roll(), state.aspect(move.aspect), invoker(state, move)
    who = None if by is None else state.character(by).name
    roll, is_boost = pending.roll, not aspect.lasting
    rules = [Rule.INVOKE_EFFECTS]
    if move.free:
        left = aspect.after_free_invocation(by_gm=by is None)
        state = state.with_aspect(left) if left else state.without_aspect(aspect.id)
        rules.append(Rule.BOOST_USE if is_boost else Rule.INVOKE_FREE)
    else:
        aspect.require_lasting()
        if not within_reach(aspect, by):
            raise IllegalMove("not_theirs", Rule.CHALLENGE_OPPOSITION, aspect=aspect.name)
        roll = roll.paying_for(aspect.id, aspect.name)
        state = _pay(state, by)
    if aspect.id in pending.invoked:
        rules.append(Rule.INVOKE_STACKING)
    match move:
        case Invoke():
            roll = roll.but(invocations=roll.invocations + 1)
        case Reroll():
            roll = roll.but(faces=move.faces)
        case Oppose():
            roll = roll.but(invocations_against=roll.invocations_against + 1)
            rules += [Rule.CHALLENGE_OPPOSITION, Rule.INVOKE_ANSWER]
    invoked = Invoked(
        rules=tuple(rules),
        who=who,
        aspect=aspect.name,
        free=move.free,
        boost=is_boost,
        rerolled=isinstance(move, Reroll),
        roll=roll,
    )
    return state.but(pending=pending.but(roll=roll, invoked=(*pending.invoked, aspect.id))), (invoked,)


def compel(state: State, move: Compel) -> Played:
    character, aspect = state.character(move.who), state.aspect(move.aspect)
    aspect.require_lasting()
    if not within_reach(aspect, move.who):
        raise IllegalMove("not_theirs", Rule.COMPEL_ACCEPT, aspect=aspect.name)
    state = state.with_points(move.who, after_compel(state.points[move.who], move.accepted))
    compelled = Compelled(
        rules=(Rule.COMPEL_ACCEPT if move.accepted else Rule.COMPEL_REFUSE,),
        who=character.name,
        aspect=aspect.name,
        text=move.text,
        accepted=move.accepted,
    )
    return state.but(compels=(*state.compels, move)), (compelled,)


def use_stunt(state: State, move: UseStunt) -> Played:
    character = state.character(move.by)
    stunt = next((one for one in character.stunts if one.id == move.stunt and one.once), None)
    if stunt is None:
        raise IllegalMove("unknown", Rule.STUNT_ONCE, id=move.stunt)
    if (move.by, move.stunt) in state.stunts_used:
        raise IllegalMove("stunt_used", Rule.STUNT_ONCE, stunt=stunt.name)
    used = StuntUsed(rules=(Rule.STUNT_ONCE,), who=character.name, stunt=stunt.name, text=stunt.text)
    return state.but(stunts_used=(*state.stunts_used, (move.by, move.stunt))), (used,)


def _pay(state: State, by: str | None) -> State:
    if by is not None:
        return state.with_points(by, after_invoking(state.points[by]))
    if state.gm_points < 1:
        raise IllegalMove("no_points", Rule.POINTS_GM)
    return state.but(gm_points=state.gm_points - 1)
