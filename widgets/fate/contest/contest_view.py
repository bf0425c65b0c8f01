"""A contest as the reader sees it, with the choices they have half made."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rpgcore.fate.contest.moves import ContestMove, Effort, Prepare
from rpgcore.fate.contest.setup import Contest
from rpgcore.fate.contest.state import State
from rpgcore.rules import Event
from widgets.fate.board_table import BoardDraft, BoardTable
from widgets.fate.contest.contest_log import tell
from widgets.parts.log import Entry


@dataclass(frozen=True, kw_only=True)
class Draft(BoardDraft):
    # How a side will roll next, where the reader has changed that.
    replanned: Mapping[str, Effort] = field(default_factory=dict)
    advantage: Prepare | None = None


class ContestView(BoardTable[Contest, State, ContestMove, Draft]):
    def blank_draft(self) -> Draft:
        return Draft()

    def draft_after_move(self, draft: Draft) -> Draft:
        state = self.state
        return Draft(
            replanned={} if state.rolls or not self.history.steps else draft.replanned,
            payer=draft.payer if state.rolls or state.preparing else None,
        )

    @property
    def log_length(self) -> int:
        return 3

    @property
    def plans(self) -> dict[str, Effort]:
        """Each side goes on as it last rolled, until it says otherwise."""
        return {**self.state.efforts, **self.draft.replanned}

    def replan(self, effort: Effort) -> None:
        self.choose(replace(self.draft, replanned={**self.draft.replanned, effort.by: effort}))

    def prepare(self, advantage: Prepare | None) -> None:
        self.choose(replace(self.draft, advantage=advantage))

    def side_name(self, side: str) -> str:
        return self.name(side)

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)
