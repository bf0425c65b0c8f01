"""The rehearsal for each kind of scene."""

from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.contest.setup import Contest
from rpgcore.kinds import AnyScene
from rpgcore.lornan.conflict.setup import LornanConflict
from widgets.gm.gm_view import GmView
from widgets.gm.rehearse import exact
from widgets.gm.rehearse.fights import fights
from widgets.lornan.conflict.chances import chances
from widgets.runtime.markup import Child, el


def rehearsing(view: GmView, scene: AnyScene) -> Child:
    match scene:
        case Challenge():
            return exact.challenge(view, scene)
        case Contest():
            return exact.contest(view, scene)
        case Conflict():
            return fights(view, scene)
        case LornanConflict():
            state = scene.start()
            sides = list(map(state.side_from, state.usual_choices.values()))
            odds = chances(sides, scene.reading, view.context.jobs, view.w)
            return el("div.stack.editor", odds, el("p.note", view.w("rehearse.lornan")))
    return el("p.note", view.w("rehearse.at_the_table"))
