"""Conceding: leaving a conflict on your own terms."""

from rpgcore.fate.conflict.events import Conceded
from rpgcore.fate.conflict.moves import Concede
from rpgcore.fate.conflict.state import Exit, Played, State
from rpgcore.fate.conflict.turns import end_turn, ending
from rpgcore.rules import IllegalMove, Rule


def concession_points(state: State, who: str) -> int:
    return 1 + len(state.new_consequences(who))


def concede(state: State, move: Concede) -> Played:
    fighter, clash = state.active(move.by), state.clash
    if clash and clash.roll:
        raise IllegalMove("too_late", Rule.HARM_CONCEDE)
    points, rules = concession_points(state, move.by), [Rule.HARM_CONCEDE]
    if fighter.is_pc:
        state = state.with_purse(move.by, state.purse(move.by) + points)
    else:
        state = state.but(next_pool=state.next_pool + points)
        rules.append(Rule.CONFLICT_POOL)
    if clash and move.by == clash.act.target:
        state = state.but(clash=None)
        rules.append(Rule.HARM_TIMING)
    elif clash and move.by == clash.defender:
        state = state.but(clash=clash.but(defender=clash.act.target))
    state = state.with_condition(move.by, out=Exit(conceded=True, text=move.text))
    event = Conceded(
        rules=tuple(rules), who=fighter.name, text=move.text, points=points, to_next_pool=not fighter.is_pc
    )
    state, after = end_turn(state) if move.by == state.turn else ending(state) or (state, ())
    return state, (event, *after)
