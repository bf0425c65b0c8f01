"""The rehearsal for each kind of scene."""

from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.contest.setup import Contest
from rpgcore.files.saves import AnyScene
from rpgcore.lornan.conflict.setup import LornanConflict
from rpgcore.lornan.conflict.state import usual_choice
from widgets.gm.gm_view import Seat
from widgets.gm.rehearse import exact
from widgets.gm.rehearse.fights import fights
from widgets.lornan.conflict.chances import chances
from widgets.runtime.markup import Child, el


def rehearsing(seat: Seat, scene: AnyScene) -> Child:
    match scene:
        case Challenge():
            return exact.challenge(seat, scene)
        case Contest():
            return exact.contest(seat, scene)
        case Conflict():
            return fights(seat, scene)
        case LornanConflict():
            state = scene.start()
            sides = [state.side_from(usual_choice(team[0])) for team in state.teams.values()]
            odds = chances(sides, scene.reading, seat.jobs, seat.w)
            return el("div.stack.editor", odds, el("p.note", seat.w("rehearse.lornan")))
    return el("p.note", seat.w("rehearse.at_the_table"))
