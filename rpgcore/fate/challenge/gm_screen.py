"""The GM's screen: what the players may see of a challenge."""

from rpgcore.fate.challenge.events import StageEdited
from rpgcore.fate.challenge.moves import AddStage, ChallengeMove, Reveal, StageEdit
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.challenge.state import State
from rpgcore.history import History
from rpgcore.rules import Event


def for_players(state: State) -> State:
    """The same challenge, as if nothing hidden had ever been written."""
    return state.but(tasks=tuple(task for task in state.tasks if not task.stage.hidden), undiscovered=())


def players_see(event: Event, state: State) -> bool:
    """Hiding a stage also hides what the log said of it before."""
    if not isinstance(event, StageEdited):
        return True
    return not event.secret and not any(t.stage.hidden for t in state.tasks if t.stage.id == event.stage)


def without_hidden_stages(scene: Challenge, history: History[State, ChallengeMove]) -> Challenge:
    """A stage that was revealed is kept as it was then, without what the GM did to it beforehand."""
    hidden = {task.stage.id for task in history.state.tasks if task.stage.hidden}
    steps = list(enumerate(history.steps))
    reveals = {step.move.stage: (at, step.state) for at, step in steps if isinstance(step.move, Reveal)}
    revealed = {stage: state.task(stage) for stage, (_, state) in reveals.items()}
    unseen = {stage: task.stage.but(hidden=True) for stage, task in revealed.items()}
    moves: list[ChallengeMove] = []
    for at, step in steps:
        move = step.move
        if isinstance(move, AddStage):
            moves += (
                [] if move.stage.id in hidden else [move.but(stage=unseen.get(move.stage.id, move.stage))]
            )
        elif not isinstance(move, StageEdit) or (
            move.stage not in hidden and at >= reveals.get(move.stage, (0,))[0]
        ):
            moves.append(move)
    untold = hidden | {stage for stage, task in revealed.items() if task.rewritten}
    return scene.but(
        stages=tuple(unseen.get(one.id, one) for one in scene.stages if one.id not in hidden),
        endings=tuple(one for one in scene.endings if untold.isdisjoint(one.done + one.failed)),
        moves=tuple(moves),
    )
