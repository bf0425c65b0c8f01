"""A conflict as the reader sees it, with the choices they have half made."""

from collections.abc import Sequence
from typing import Literal

from rpgcore.fate.conflict import autoplay
from rpgcore.fate.conflict.moves import Act, ConflictMove, Defence, Throw
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.state import State
from rpgcore.fate.dice import Faces
from rpgcore.phrases import translated
from rpgcore.rules import Event
from rpgcore.scene import Scene
from rpgcore.text import Text
from widgets.fate.board_table import BoardTable
from widgets.fate.conflict.conflict_log import tell
from widgets.parts.log import Entry

Part = Literal["setting", "order"]


class Seat(BoardTable[State, ConflictMove]):
    plays = Conflict
    setup: Conflict

    def __init__(self, scene: Scene[State, ConflictMove], language: str, *, part: Part | None = None) -> None:
        if part not in (None, "setting", "order"):
            raise ValueError(f"part must be 'setting', 'order' or None, not {part!r}")
        self.part = part
        self.draft: Act | None = None
        self.defence: Defence | None = None
        # The way of absorbing that is chosen, and the fighter whom the map is about.
        self.way: str | None = None
        self.looking: str | None = None
        # A part is a game of its own, so it has its own save.
        super().__init__(
            scene.but(id=f"{scene.id}-{part}") if part else scene, language, log_length=2 if part else 4
        )

    def side_name(self, side: str) -> str:
        return self.w.text(self.state.side(side).name)

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)

    def recast(self) -> None:
        self.looking = self.payer = None

    def moved(self) -> None:
        super().moved()
        self.draft = self.defence = self.way = None
        if self.part is None or self.looking not in [one.id for one in self.state.standing]:
            self.looking = None
        if self.state.clash is None:
            self.payer = None

    def suggest(self, what: str) -> Text:
        return self.setup.suggestion(self.state, what) or translated(f"ready.conflict.{what}")

    def draft_move(self, move: Act) -> None:
        """Plan a move, against whoever an automatic side puts in its way."""
        opposed = move.but(target=autoplay.opposer(self.state, move.by))
        self.draft = self.setup.with_likely_stunt(self.state, opposed)

    def decision(self) -> ConflictMove | None:
        """What an automatic side is about to do, if it is for one of them to choose."""
        return autoplay.decide(self.setup, self.state, self.suggest)

    def by_hand(self, fighters: Sequence[str | None]) -> list[str]:
        return [who for who in dict.fromkeys(fighters) if who and not self.state.is_automatic(who)]

    def throw(self, move: Throw) -> None:
        clash = self.state.require_clash()

        def with_dice(throws: Sequence[Faces]) -> Throw:
            return move.but(faces=throws[0], defence=move.defence and move.defence.but(faces=throws[1]))

        self.roll_each([self.name(who) for who in (clash.act.by, clash.defender) if who], with_dice)
