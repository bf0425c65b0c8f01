"""A look back at a contest."""

from collections.abc import Iterator, Sequence

from rpgcore.fate.contest.moves import ContestMove
from rpgcore.fate.contest.prospects import upshot_for
from rpgcore.fate.contest.state import State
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
from rpgcore.fate.prospects import Gist, Stakes
from rpgcore.fate.rolls import INVOKE_BONUS
from rpgcore.history import History
from rpgcore.rules import Rule

# How much it mattered not to score in an exchange that came to this.
_WEIGHTS = {Gist.LOSES: 3, Gist.TRAILS: 2, Gist.TWIST: 1}


def look_back(history: History[State, ContestMove]) -> LookBack:
    rolls, winner = list(rolls_that_stood(history, _totals)), history.state.winner
    return looking_back(
        history,
        _turning_point([one for one in rolls if winner in one.final.scores and one.final.rolls], winner)
        if winner
        else None,
        (miss for one in rolls for miss in _near_misses(one)),
        ((one.at, who) for one in rolls for who in _rollers(one.final)),
    )


def _totals(state: State) -> object:
    return [(state.called(side), roll.total) for side, roll in state.rolls.items()]


def _rollers(state: State) -> list[str]:
    return [state.preparing.move.by] if state.preparing else list(map(state.roller, state.rolls))


def _turning_point(exchanges: Sequence[Stood[State]], winner: str) -> TurningPoint:
    """The last exchange that the winner began without being ahead of everyone."""

    def is_open(scores: dict[str, int]) -> bool:
        return any(score >= scores[winner] for who, score in scores.items() if who != winner)

    rolled_in = [one for one in exchanges if winner in one.final.rolls]
    turn = next((one for one in reversed(rolled_in) if is_open(one.final.scores)), rolled_in[0])
    what = "won_at_the_last" if turn is exchanges[-1] else "went_ahead"
    moment = Moment(
        what, turn.at, turn.final.roller(winner), Rule.CONTEST_WIN, exchange=len(turn.final.exchanges) + 1
    )
    return turn.turning(moment, upshot_for(turn.thrown, winner), upshot_for(turn.final, winner))


def _near_misses(roll: Stood[State]) -> Iterator[NearMiss]:
    state, number = roll.final, len(roll.final.exchanges) + 1
    if preparing := state.preparing:
        moment = failed_advantage(roll.at, preparing.move.by, preparing.move.aim, number)
        yield from failure_by_a_little(moment, Stakes(preparing.roll), weight=1)
    for side in state.rolls:
        who, now = state.roller(side), upshot_for(state, side).gist
        if now in _WEIGHTS and (then := upshot_for(state, side, INVOKE_BONUS)).gist is not now:
            moment = Moment("no_score", roll.at, who, Rule.CONTEST_VICTORY, exchange=number)
            yield NearMiss(moment, who, then, _WEIGHTS[now])
