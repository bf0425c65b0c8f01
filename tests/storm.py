"""Short ways to write moves on the storm ship."""

import pytest

from book import example
from rpgcore.fate.challenge.moves import Act
from rpgcore.fate.moves import Settle
from rpgcore.history import History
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


def played(*moves, scene=STORM):
    history = History.of(scene)
    for move in moves:
        history = history.play(move)
    return history


def refusal(*moves, scene=STORM):
    """The reason and the rule for which the last move is refused."""
    history = played(*moves[:-1], scene=scene)
    with pytest.raises(IllegalMove) as refused:
        history.play(moves[-1])
    return refused.value.reason, refused.value.rule
