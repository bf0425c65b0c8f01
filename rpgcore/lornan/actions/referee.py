"""Plays an Action."""

from rpgcore.lornan.actions.events import Acted
from rpgcore.lornan.actions.moves import Attempt
from rpgcore.lornan.actions.state import State
from rpgcore.lornan.actions.tasks import Task
from rpgcore.lornan.characters import Character
from rpgcore.lornan.dice import require_faces
from rpgcore.lornan.pools import modifier
from rpgcore.rules import Event, Rule


def bonus(who: Character, move: Attempt) -> int:
    intent, _ = who.related(move.intent, move.element)
    return modifier(intent.rating, move.reading, move.typed)


def play(state: State, move: Attempt, who: Character, task: Task) -> tuple[State, tuple[Event, ...]]:
    intent, element = who.related(move.intent, move.element)
    require_faces([move.face], 1, move.reading.die)
    acted = Acted(
        rules=(Rule.LORNAN_ACTION, Rule.LORNAN_ABOVE, Rule.LORNAN_MODIFIER),
        attempt=move,
        who=who.name,
        task=task,
        intent=intent,
        element=element,
        bonus=bonus(who, move),
    )
    return state.but(untried=tuple(one for one in state.untried if one != task.id), last=acted), (acted,)
