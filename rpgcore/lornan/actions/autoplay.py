"""An automatic player for Actions. It tries each task once, with the Intent that the scene suggests."""

from rpgcore.lornan.actions.moves import Attempt
from rpgcore.lornan.actions.setup import Actions
from rpgcore.lornan.actions.state import State
from rpgcore.lornan.variants import Reading


def suggest(scene: Actions, state: State) -> Attempt:
    return scene.plan(scene.task(state.untried[0]), state.last.attempt.reading if state.last else Reading())
