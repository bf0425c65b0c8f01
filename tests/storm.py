"""Short ways to write moves on the storm ship."""

import pytest

from book import example
from rpgcore import Game
from rpgcore.fate.challenge.moves import Act
from rpgcore.fate.moves import Settle
from rpgcore.rules import IllegalMove

STORM = example("storm-ship")
OBVIOUS = {"passengers": ("ilario", "flashy"), "rigging": ("lia", "quick"), "course": ("mara", "careful")}


def faces(total):
    return (1 if total > 0 else -1,) * abs(total) + (0,) * (4 - abs(total))


def act(stage="passengers", dice=0, **changes):
    by, approach = OBVIOUS.get(stage, OBVIOUS["course"])
    return Act(**{"stage": stage, "by": by, "approach": approach, "faces": faces(dice), **changes})


def settle(effect, text="Something"):
    return Settle(effect=effect, text=text)


def play(game, *moves):
    """Each move is played with the dice that the test wrote into it."""
    for move in moves:
        game.play(move, dice=move.dice if game.history.setup.handfuls(game.state, move) else None)
    return game


def played(*moves, scene=STORM):
    """The record of a game with these moves."""
    return play(Game(scene), *moves).history


def refusal(*moves, scene=STORM):
    """The reason and the rule for which the last move is refused."""
    game = play(Game(scene), *moves[:-1])
    with pytest.raises(IllegalMove) as refused:
        play(game, moves[-1])
    return refused.value.reason, refused.value.rule
