"""Whole scenes, played with random legal moves."""

import random
from functools import cache

import pytest

from book import example
from rpgcore.fate.conflict.moves import Act, Throw
from rpgcore.fate.dice import throw
from rpgcore.fate.moves import Settle
from rpgcore.history import History

SCENES = ["storm-ship", "bell-tower", "debate", "archery", "duel", "house", "shoot-out", "interrogation"]
games = pytest.mark.parametrize(("name", "seed"), [(name, seed) for name in SCENES for seed in range(4)])
FORWARD = {"act", "settle", "end", "exchange", "accept", "throw", "absorb", "take_out"}
WEIGHTS = {
    "drop": 0.2,
    "hide": 0.2,
    "concede": 0.05,
    "take_out": 0.2,
    "act attack": 6,
    "throw": 3,
    "exchange": 3,
}


def with_dice(move, history):
    dice = (throw(history.seed, history.throws + at) for at in range(move.throws))
    if move.move == "exchange":
        return move.but(efforts=tuple(effort.but(faces=next(dice)) for effort in move.efforts))
    move = move.but(faces=next(dice)) if move.throws else move
    return move.but(defence=move.defence.but(faces=next(dice))) if move.throws == 2 else move


def kind(move):
    return f"{move.move} {getattr(move, 'deed', getattr(move, 'aim', ''))}".strip()


@cache
def random_game(name, seed):
    chance, history = random.Random(seed), History.of(example(name).but(seed=seed))
    while not history.state.ended and len(history.steps) < 120:
        moves = history.setup.legal_moves(history.state)
        assert {move.move for move in moves} & FORWARD, "play can always go forward"
        kinds = sorted(set(map(kind, moves)))
        (chosen,) = chance.choices(kinds, [WEIGHTS.get(one, 1) for one in kinds])
        history = history.play(
            with_dice(chance.choice([one for one in moves if kind(one) == chosen]), history)
        )
    return history


def long_game(moves):
    """A fight in which both sides keep failing at something else, so that it never ends."""
    scene = example("duel").but(seed=1)
    history = History.of(scene)
    while len(history.steps) < moves:
        state = history.state
        if state.clash is None:
            move = Act(by=state.turn, deed="overcome", approach="careful", difficulty=20)
        else:
            move = Settle(effect="failure") if state.clash.roll else Throw(faces=(0, 0, 0, 0))
        history = history.play(move)
    return history
