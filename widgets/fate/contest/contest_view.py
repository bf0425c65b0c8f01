"""A contest as the reader sees it, with the choices they have half made."""

from collections.abc import Mapping

from rpgcore.fate.contest.moves import ContestMove, Effort, Prepare
from rpgcore.fate.contest.setup import Contest
from rpgcore.fate.contest.state import State
from rpgcore.rules import Event
from rpgcore.scene import Scene
from widgets.fate.board_table import BoardTable
from widgets.fate.contest.contest_log import tell
from widgets.parts.log import Entry


class Seat(BoardTable[State, ContestMove]):
    plays = Contest
    setup: Contest

    def __init__(self, scene: Scene[State, ContestMove], language: str) -> None:
        self.replanned: Mapping[str, Effort] = {}
        self.advantage: Prepare | None = None
        super().__init__(scene, language, log_length=3)

    @property
    def plans(self) -> dict[str, Effort]:
        """Each side goes on as it last rolled, until it says otherwise."""
        return {who: self.replanned.get(who, effort) for who, effort in self.state.efforts.items()}

    def replan(self, effort: Effort) -> None:
        self.replanned = {**self.replanned, effort.by: effort}

    def side_name(self, side: str) -> str:
        return self.name(side)

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)

    def recast(self) -> None:
        self.replanned, self.payer = {}, None

    def moved(self) -> None:
        super().moved()
        self.advantage = None
        if self.state.rolls or not self.history.steps:
            self.replanned = {}
        if not self.state.rolls and not self.state.preparing:
            self.payer = None
