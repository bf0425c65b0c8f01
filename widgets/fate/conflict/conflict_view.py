"""A conflict as the reader sees it, with the choices they have half made."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rpgcore.fate.conflict import autoplay, options
from rpgcore.fate.conflict.moves import Act, ConflictMove, Defence, Throw
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.state import State
from rpgcore.rules import Event
from rpgcore.text import Text
from widgets.fate.board_table import BoardDraft, BoardTable
from widgets.fate.conflict.conflict_log import tell
from widgets.parts.log import Entry


@dataclass(frozen=True, kw_only=True)
class Draft(BoardDraft):
    act: Act | None = None
    defence: Defence | None = None
    # The way of absorbing a hit that is chosen, and the fighter whom the map is about.
    way: str | None = None
    looking: str | None = None


class ConflictView(BoardTable[Conflict, State, ConflictMove, Draft]):
    # Whether this table plays the conflict, and doesn't only show how one is set up.
    is_whole: ClassVar[bool] = True

    def blank_draft(self) -> Draft:
        return Draft()

    def draft_after_move(self, draft: Draft) -> Draft:
        still_looking = not self.is_whole and draft.looking in [one.id for one in self.state.standing]
        return Draft(
            looking=draft.looking if still_looking else None, payer=draft.payer if self.state.clash else None
        )

    @property
    def log_length(self) -> int:
        return 4 if self.is_whole else 2

    def side_name(self, side: str) -> str:
        return self.w.text(self.state.side(side).name)

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)

    def suggest(self, what: str) -> Text:
        return self.setup.suggestion(self.state, what)

    def plan(self, act: Act) -> None:
        self.choose(replace(self.draft, act=act))

    def begin(self, act: Act) -> None:
        self.plan(options.begun(self.setup, self.state, act))

    def decision(self) -> ConflictMove | None:
        """What an automatic side is about to do, if it is for one of them to choose."""
        return autoplay.decide(self.setup, self.state)

    def throw(self, move: Throw) -> None:
        clash = self.state.require_clash()
        self.roll(move, *(self.state.fighter(who).name for who in (clash.act.by, clash.defender) if who))


class ConflictPartView(ConflictView):
    is_whole = False
