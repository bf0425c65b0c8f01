"""An automatic player for a Lornan Conflict. It takes the scene's suggestions, and never takes a life."""

from rpgcore.lornan.conflict.moves import Choose, ConflictMove, End, Inflict, Pass
from rpgcore.lornan.conflict.setup import LornanConflict
from rpgcore.lornan.conflict.state import Passage, State
from rpgcore.phrases import translated


def suggest(scene: LornanConflict, state: State) -> ConflictMove:
    if state.call is None:
        return scene.usual_call(state)
    if not state.sides:
        return Choose(choices=tuple(state.usual_choices.values()))
    if not state.all_thrown:
        return state.usual_throw(state.may_throw[0])
    if state.awaiting_luck:
        return state.awaiting_luck[0].lucky_throw
    return Pass() if state.passage is not Passage.MARGIN else _inflict(state) or End()


def _inflict(state: State) -> Inflict | None:
    """Every loser suffers one Consequence, and then more for as long as the scene has any to suggest."""
    for defeat in state.settlement.defeats:
        victims = state.may_suffer(defeat)
        for who in victims:
            if text := state.suggested_consequence(who):
                return Inflict(on=who.id, text=text)
        if victims and state.consequences_left(defeat) == defeat.successes:
            return Inflict(on=victims[0].id, text=translated("ready.lornan.consequence"))
    return None
