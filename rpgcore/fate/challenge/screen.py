"""The GM's screen: what the players may see of a challenge."""

from rpgcore.fate.challenge.events import StageEdited
from rpgcore.fate.challenge.state import State
from rpgcore.rules import Event


def for_players(state: State) -> State:
    """The same challenge, as if nothing hidden had ever been written."""
    return state.but(tasks=tuple(task for task in state.tasks if not task.stage.hidden), undiscovered=())


def players_see(event: Event, state: State) -> bool:
    """Hiding a stage also hides what the log said of it before."""
    if not isinstance(event, StageEdited):
        return True
    return not event.secret and not any(t.stage.hidden for t in state.tasks if t.stage.id == event.stage)
