"""An automatic player for challenges. It follows the scene's own plan for each stage, in order."""

from rpgcore.fate.challenge import attempt, story
from rpgcore.fate.challenge.moves import ChallengeMove, End, Reveal
from rpgcore.fate.challenge.plans import obvious_plan
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.challenge.state import Pending, State
from rpgcore.fate.moves import Invoke
from rpgcore.fate.rolls import INVOKE_BONUS, defends_with_style
from rpgcore.fate.spend import likely_invocations
from rpgcore.phrases import translated


def suggest(scene: Challenge, state: State) -> ChallengeMove:
    if state.pending:
        standing = attempt.claim(state).standing(story.suggestion(state, state.pending.roll.effects[0]))
        if defends_with_style(state.pending.defence, state.pending.roll):
            standing = standing.but(defence_text=translated("ready.roll.boost"))
        return _invoke(scene, state, state.pending) or standing
    if state.open_tasks:
        return obvious_plan(state, state.open_tasks[0])
    if hidden := [task.stage.id for task in state.standing if task.stage.hidden]:
        return Reveal(stage=hidden[0])
    return next(iter(scene.ready_compels(state)), End()) if scene.is_lesson else End()


def _invoke(scene: Challenge, state: State, pending: Pending) -> Invoke | None:
    """It invokes to turn a failure into a tie or better, but only if it has enough to get there."""
    roller = pending.act.by
    if (short := -pending.roll.shifts) <= 0:
        return None
    open_to_it = list(dict.fromkeys(scene.legal(state, likely_invocations(state, roller, None, paying=True))))
    free = sum(state.aspect(one.aspect).free_for(state.side_of(roller)) for one in open_to_it if one.free)
    paid = min(state.purse(roller), sum(not one.free for one in open_to_it))
    return open_to_it[0] if (free + paid) * INVOKE_BONUS >= short else None
