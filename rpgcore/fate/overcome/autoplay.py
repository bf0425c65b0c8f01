"""An automatic player for plain overcomes. It tries each obstacle once, and accepts a failure."""

from rpgcore.fate.overcome.moves import Attempt
from rpgcore.fate.overcome.setup import PlainOvercome
from rpgcore.fate.overcome.state import State


def suggest(scene: PlainOvercome, state: State) -> Attempt:
    return scene.plan(state.untried[0])
