"""The GM's screen: what the players may see of a challenge."""

from collections.abc import Sequence

from rpgcore.fate.challenge.events import StageEdited
from rpgcore.fate.challenge.moves import AddStage, ChallengeMove, Reveal, StageEdit
from rpgcore.fate.challenge.stages import Ending, Stage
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


def without_hidden_stages(
    stages: Sequence[Stage],
    endings: Sequence[Ending],
    played: Sequence[ChallengeMove],
    states: Sequence[State],
) -> dict[str, object]:
    """The fields of a challenge that differ in the players' copy.

    A stage that was revealed is kept as it was then, without what the GM did to it beforehand.
    """
    hidden = {task.stage.id for task in states[-1].tasks if task.stage.hidden}
    reveals = {move.stage: at for at, move in enumerate(played) if isinstance(move, Reveal)}
    revealed = {stage: states[at + 1].task(stage) for stage, at in reveals.items()}
    unseen = {stage: task.stage.but(hidden=True) for stage, task in revealed.items()}
    moves: list[ChallengeMove] = []
    for at, move in enumerate(played):
        if isinstance(move, AddStage):
            moves += (
                [] if move.stage.id in hidden else [move.but(stage=unseen.get(move.stage.id, move.stage))]
            )
        elif not isinstance(move, StageEdit) or (
            move.stage not in hidden and at >= reveals.get(move.stage, 0)
        ):
            moves.append(move)
    untold = hidden | {stage for stage, task in revealed.items() if task.rewritten}
    return {
        "stages": tuple(unseen.get(one.id, one) for one in stages if one.id not in hidden),
        "endings": tuple(one for one in endings if untold.isdisjoint(one.done + one.failed)),
        "moves": tuple(moves),
    }
