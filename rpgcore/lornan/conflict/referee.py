"""Plays each move of a Conflict."""

from collections.abc import Sequence
from typing import TypeAlias

from rpgcore.lornan.characters import Character
from rpgcore.lornan.conflict import events, moves
from rpgcore.lornan.conflict.state import Passage, State
from rpgcore.lornan.dice import require_faces
from rpgcore.lornan.pools import POINTS_PER_DIE, SIDES
from rpgcore.lornan.variants import Modifiers, Reading
from rpgcore.model import MOST_CAST
from rpgcore.rules import Event, IllegalMove, Rule

Played: TypeAlias = tuple[State, tuple[Event, ...]]

SWITCH_RULES = {
    "die": Rule.LORNAN_DIE,
    "modifiers": Rule.LORNAN_MODIFIER,
    "elision": Rule.LORNAN_TWINS,
    "successes": Rule.LORNAN_SUCCESSES,
    "margin": Rule.LORNAN_MARGIN,
    "order": Rule.LORNAN_ORDER,
    "scales": Rule.LORNAN_SCALES,
}


def play(state: State, move: moves.ConflictMove) -> Played:
    if state.ended:
        raise IllegalMove("conflict_over", None)
    match move:
        case moves.Switch():
            return _switch(state, move.reading)
        case moves.Join() | moves.Leave():
            return _recast(state, move)
        case moves.Call():
            return _call(state, move)
        case moves.Choose():
            return _choose(state, move)
        case moves.TypeModifier():
            return _type_modifier(state, move)
        case moves.Throw():
            return _throw(state, move)
        case moves.SetDie():
            return _set_die(state, move)
        case moves.Pass():
            return _pass(state)
        case moves.Inflict():
            return _inflict(state, move)
        case moves.End():
            _require_settled(state)
            earning = tuple(one.name for one in state.earning)
            ended = events.Ended(rules=(Rule.LORNAN_RISK, Rule.LORNAN_SCALES), earning=earning)
            return state.but(ended=True), (ended,)


def require_sides(cast: Sequence[Character]) -> None:
    if len({one.team for one in cast}) not in SIDES:
        raise IllegalMove("sides_count", None, least=SIDES[0], most=SIDES[-1])
    if len(cast) > MOST_CAST:
        raise IllegalMove("cast_full", None, most=MOST_CAST)
    if all(one.is_event for one in cast):
        raise IllegalMove("only_events", Rule.LORNAN_CONFLICT)


def first_in_the_way(played: Sequence[moves.ConflictMove], refused: IllegalMove) -> int:
    """When a die or the reading can't be changed any more: the place of the move that ruled it out."""
    in_the_way = moves.Throw if refused.reason == "dice_are_down" else moves.Inflict | moves.End
    return next(at for at, move in enumerate(played) if isinstance(move, in_the_way))


def passage_rules(state: State, passage: Passage) -> tuple[Rule, ...]:
    """The rules that this passage leans on, with these dice."""
    settled, many = state.settlement, (Rule.LORNAN_MANY,) * (len(state.sides) > 2)
    shut_out = (Rule.LORNAN_SHUTOUT,) * any(defeat.margin is None for defeat in settled.defeats)
    if passage is Passage.LUCK:
        return Rule.LORNAN_LUCK, Rule.LORNAN_ONCE
    if passage is Passage.ELISION:
        return Rule.LORNAN_ELISION, Rule.LORNAN_TWINS, Rule.LORNAN_COMPARED
    if settled.winner is None:
        return (Rule.LORNAN_STALEMATE,)
    if passage is Passage.SUCCESSES:
        return Rule.LORNAN_WINNER, Rule.LORNAN_HIGHEST, Rule.LORNAN_SUCCESSES, *shut_out, *many
    return Rule.LORNAN_SPEED, Rule.LORNAN_MARGIN, Rule.LORNAN_BLOCK, Rule.LORNAN_GLOSS, *shut_out, *many


def _switch(state: State, reading: Reading) -> Played:
    changed = [name for name in SWITCH_RULES if getattr(reading, name) != getattr(state.reading, name)]
    if not changed:
        raise IllegalMove("no_change", None)
    if "die" in changed and any(side.faces for side in state.sides):
        raise IllegalMove("dice_are_down", Rule.LORNAN_DIE)
    if changed != ["scales"]:
        _require_unnamed(state)
    rules = tuple(SWITCH_RULES[name] for name in changed)
    return _changed(
        state.but(reading=reading), events.Switched(rules=rules, before=state.reading, after=reading)
    )


def _recast(state: State, move: moves.Join | moves.Leave) -> Played:
    _require_uncalled(state)
    if isinstance(move, moves.Leave):
        who = state.character(move.who)
        cast = tuple(one for one in state.cast if one.id != who.id)
    elif any(one.id == move.who.id for one in state.cast):
        raise IllegalMove("joined_already", Rule.LORNAN_CONFLICT, who=move.who.name)
    else:
        who, cast = move.who, (*state.cast, move.who)
    require_sides(cast)
    return state.but(cast=cast), (
        events.Joined(rules=(Rule.LORNAN_CONFLICT,), who=who.name, joined=who in cast),
    )


def _call(state: State, move: moves.Call) -> Played:
    _require_uncalled(state)
    who = state.character(move.by)
    if who.is_event:
        raise IllegalMove("event_calls", Rule.LORNAN_CALLER, who=who.name)
    called = events.Called(
        rules=(Rule.LORNAN_STAKE, Rule.LORNAN_NAMING), who=who.name, stake=move.stake, deadly=move.deadly
    )
    return state.but(call=move), (called,)


def _choose(state: State, move: moves.Choose) -> Played:
    if state.call is None:
        raise IllegalMove("stake_first", Rule.LORNAN_STAKE)
    if state.sides:
        raise IllegalMove("intents_chosen", Rule.LORNAN_INTENT)
    chosen = {side.id: side for side in map(state.side_from, move.choices)}
    if not len(move.choices) == len(chosen) == len(state.teams):
        raise IllegalMove("one_pool_each", Rule.LORNAN_ALLIES)
    sides = tuple(chosen[team] for team in state.teams)
    told = (
        events.Chose(
            rules=(
                Rule.LORNAN_EVENT if side.roller.is_event else Rule.LORNAN_INTENT,
                Rule.LORNAN_POOL,
                Rule.LORNAN_MODIFIER,
                *(Rule.LORNAN_ALLIES,) * (len(side.members) > 1),
                *(Rule.LORNAN_RANGE,) * bool(side.rating % POINTS_PER_DIE),
            ),
            side=side,
            reading=state.reading,
        )
        for side in sides
    )
    return state.but(sides=sides), tuple(told)


def _type_modifier(state: State, move: moves.TypeModifier) -> Played:
    if state.reading.modifiers is not Modifiers.TYPED:
        raise IllegalMove("not_typed", Rule.LORNAN_MODIFIER)
    if move.side not in state.teams:
        raise IllegalMove("unknown", Rule.LORNAN_CONFLICT, id=move.side)
    _require_unnamed(state)
    names = tuple(one.name for one in state.teams[move.side])
    state = state.but(typed=state.typed | {move.side: move.modifier})
    if state.sides:
        state = state.with_side(state.side(move.side).but(typed=move.modifier))
    return _changed(state, events.Typed(rules=(Rule.LORNAN_MODIFIER,), who=names, modifier=move.modifier))


def _throw(state: State, move: moves.Throw) -> Played:
    _require_chosen(state)
    side, first = state.side(move.side), not any(one.faces for one in state.sides)
    order = Rule.LORNAN_CALLER if first else Rule.LORNAN_ORDER
    if side.faces:
        raise IllegalMove("thrown_already", Rule.LORNAN_CALLER, who=side.roller.name)
    if side not in state.may_throw:
        raise IllegalMove("throws_next", order, who=state.may_throw[0].roller.name)
    require_faces(move.faces, side.pool(state.reading).dice, state.reading.die)
    require_faces([move.lucky or 1], 1, state.reading.die)
    side = side.but(act=move.act, faces=move.faces, lucky=move.lucky)
    threw = events.Threw(rules=(order, Rule.LORNAN_POOL), side=side, reading=state.reading)
    return state.with_side(side), (threw,)


def _set_die(state: State, move: moves.SetDie) -> Played:
    _require_chosen(state)
    _require_unnamed(state)
    side = state.side(move.side)
    if move.die >= len(side.faces) + bool(side.pairs):
        raise IllegalMove("no_such_die", Rule.LORNAN_ONCE, who=side.roller.name)
    require_faces([move.face], 1, state.reading.die)
    *faces, lucky = (
        move.face if at == move.die else face for at, face in enumerate((*side.faces, side.lucky))
    )
    before = (*side.faces, side.lucky)[move.die]
    turned = side.but(faces=tuple(faces), lucky=lucky)
    about_luck = before is None or bool(turned.pairs) != bool(side.pairs)
    rules = (Rule.LORNAN_ONCE,) * about_luck
    return _changed(
        state.with_side(turned),
        events.DieSet(rules=rules, who=side.roller.name, before=before, after=move.face),
    )


def _pass(state: State) -> Played:
    _require_every_die(state)
    if state.passage is Passage.MARGIN:
        raise IllegalMove("passages_done", Rule.LORNAN_SPEED)
    state = state.but(passage=Passage(state.passage + 1))
    return state, (_passed(state),)


def _inflict(state: State, move: moves.Inflict) -> Played:
    _require_settled(state)
    who = state.character(move.on)
    defeat = next((one for one in state.settlement.defeats if state.sides[one.loser].id == who.team), None)
    if defeat is None:
        raise IllegalMove("did_not_lose", Rule.LORNAN_NAMING, who=who.name)
    if not state.consequences_left(defeat):
        raise IllegalMove("one_per_success", Rule.LORNAN_NAMING, who=who.name, n=defeat.successes)
    if who not in state.may_suffer(defeat):
        raise IllegalMove("dead_already", Rule.LORNAN_NAMING, who=who.name)
    if move.death and (who.is_event or not (state.call and state.call.deadly)):
        raise IllegalMove("no_life_staked", Rule.LORNAN_NAMING, who=who.name)
    rules = Rule.LORNAN_CONSEQUENCES, Rule.LORNAN_NAMING
    inflicted = events.Inflicted(rules=rules, who=who.name, text=move.text, death=move.death)
    return state.but(inflicted=(*state.inflicted, move)), (inflicted,)


def _passed(state: State) -> Event:
    return events.Passed(rules=passage_rules(state, state.passage), passage=state.passage, state=state)


def _changed(state: State, event: Event) -> Played:
    """A change to the dice or the reading has the passage that was reached told afresh."""
    return state, (event, _passed(state)) if state.passage and not state.awaiting_luck else (event,)


def _require_uncalled(state: State) -> None:
    if state.call:
        raise IllegalMove("stake_agreed", Rule.LORNAN_STAKE)


def _require_chosen(state: State) -> None:
    if not state.sides:
        raise IllegalMove("intents_first", Rule.LORNAN_INTENT)


def _require_every_die(state: State) -> None:
    if not state.all_thrown:
        raise IllegalMove("all_throw_first", Rule.LORNAN_CALLER)
    if state.awaiting_luck:
        raise IllegalMove("luck_first", Rule.LORNAN_LUCK, who=state.awaiting_luck[0].roller.name)


def _require_settled(state: State) -> None:
    _require_every_die(state)
    if state.passage is not Passage.MARGIN:
        raise IllegalMove("passages_first", Rule.LORNAN_CONSEQUENCES)


def _require_unnamed(state: State) -> None:
    if state.inflicted:
        raise IllegalMove("consequences_named", Rule.LORNAN_NAMING)
