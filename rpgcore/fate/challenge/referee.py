"""Plays a move, and lists the moves that can be played."""

from collections.abc import Iterable, Iterator
from typing import TypeVar, assert_never

from rpgcore.fate.actions import ADVANTAGES, Aim
from rpgcore.fate.aspects import Aspect
from rpgcore.fate.challenge import acting, spending, staging
from rpgcore.fate.challenge.moves import (
    Act,
    AddStage,
    ChallengeMove,
    ChangeStage,
    Compel,
    Drop,
    End,
    Hide,
    Invocation,
    Invoke,
    Oppose,
    Reroll,
    Reveal,
    SetLimits,
    Settle,
    UseStunt,
)
from rpgcore.fate.challenge.state import Played, State
from rpgcore.fate.characters import Approach
from rpgcore.fate.dice import BLANKS
from rpgcore.model import Text
from rpgcore.rules import IllegalMove, Rule

SomeMove = TypeVar("SomeMove", bound=ChallengeMove)


def play(state: State, move: ChallengeMove) -> Played:
    if state.ended:
        raise IllegalMove("over", Rule.CHALLENGE_RESULT)
    match move:
        case Act():
            return acting.act(state, move)
        case Settle():
            return acting.settle(state, move)
        case Invoke() | Reroll() | Oppose():
            return spending.invoke(state, move)
        case Compel():
            return spending.compel(state, move)
        case UseStunt():
            return spending.use_stunt(state, move)
        case AddStage():
            return staging.add(state, move)
        case ChangeStage():
            return staging.change(state, move)
        case Reveal():
            return staging.reveal(state, move)
        case Hide():
            return staging.hide(state, move)
        case Drop():
            return staging.drop(state, move)
        case SetLimits():
            return staging.set_limits(state, move)
        case End():
            return staging.end(state)
    assert_never(move)


def refusal(state: State, move: ChallengeMove) -> IllegalMove | None:
    try:
        play(state, move)
    except IllegalMove as refused:
        return refused
    return None


def legal(state: State, moves: Iterable[SomeMove]) -> list[SomeMove]:
    """Legality is decided by trying the move, so the list can't drift from the rules."""
    return [move for move in moves if refusal(state, move) is None]


def invocations(state: State) -> list[Invocation]:
    return legal(state, _invocations(state)) if state.pending else []


def stunt_uses(state: State) -> list[UseStunt]:
    return legal(state, (UseStunt(by=one.id, stunt=stunt.id) for one in state.cast for stunt in one.stunts))


def compels(state: State, text: Text = "…") -> list[Compel]:
    """Each character with each aspect that can compel them, as if accepted."""
    pairs = ((one.id, aspect.id) for one in state.cast for aspect in state.aspects)
    return legal(state, (Compel(who=who, aspect=aspect, text=text, accepted=True) for who, aspect in pairs))


def known_aspects(state: State) -> list[Aspect]:
    """Those that an advantage can build on."""
    return [aspect for aspect in state.aspects if aspect.lasting]


def stage_edits(state: State, stage: str) -> list[Reveal | Hide | Drop]:
    edits: list[Reveal | Hide | Drop] = [Reveal(stage=stage), Hide(stage=stage), Drop(stage=stage)]
    return legal(state, edits)


def legal_moves(state: State, text: Text = "…") -> list[ChallengeMove]:
    """The moves open now, with blank dice, no helpers or stunt, and `text` wherever words are due.

    Adding and changing a stage are left out: those are written, not chosen.
    """
    moves: list[ChallengeMove] = [*_acts(state), End(), SetLimits(lifted=not state.limits_lifted)]
    if state.pending:
        moves += [Settle(effect=effect, text=text) for effect in state.pending.roll.effects]
    moves += [one.but(accepted=accepted) for one in compels(state, text) for accepted in (True, False)]
    edits = [edit for task in state.standing for edit in stage_edits(state, task.stage.id)]
    return [*legal(state, moves), *invocations(state), *stunt_uses(state), *edits]


def _invocations(state: State) -> Iterator[Invocation]:
    for aspect in state.aspects:
        for free in (True, False):
            yield from (Invoke(by=one.id, aspect=aspect.id, free=free) for one in state.cast)
            yield Reroll(aspect=aspect.id, free=free, faces=BLANKS)
            yield Oppose(aspect=aspect.id, free=free)


def _acts(state: State) -> Iterator[Act]:
    for task in () if state.pending else state.open_tasks:
        for character in state.cast:
            for approach in Approach:
                act = Act(stage=task.stage.id, by=character.id, approach=approach, faces=BLANKS)
                yield act
                yield from (act.but(aim=aim) for aim in ADVANTAGES if aim is not Aim.KNOWN)
                yield from (act.but(aim=Aim.KNOWN, aspect=aspect.id) for aspect in known_aspects(state))
