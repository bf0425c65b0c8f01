"""A Conflict as the reader sees it: where they are looking, and the choices they have half made."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from rpgcore.game import RealDice
from rpgcore.history import History
from rpgcore.lornan.conflict.moves import Call, Choice, ConflictMove, Join, Leave, Pass, Switch, TypeModifier
from rpgcore.lornan.conflict.referee import first_in_the_way
from rpgcore.lornan.conflict.setup import LornanConflict
from rpgcore.lornan.conflict.state import Passage, Side, State
from rpgcore.lornan.passages import Defeat
from rpgcore.rules import Event, IllegalMove
from widgets.lornan.conflict.elision_log import tell
from widgets.parts.drafts import TableDraft
from widgets.parts.log import Entry
from widgets.parts.refusals import refusal_notice
from widgets.parts.table import Table

# The step after the four passages.
AFTERMATH = Passage.MARGIN + 1


@dataclass(frozen=True, kw_only=True)
class Draft(TableDraft):
    call: Call | None = None
    # By side: who is to roll, and with what.
    choices: Mapping[str, Choice] = field(default_factory=dict)
    thrower: str | None = None
    # The passage that the reader has turned to. Looking back at one is not a move.
    looking_at: int | None = None
    victim: str | None = None
    loser: int | None = None
    # The side and number of the die that is being changed by hand.
    held: tuple[str, int] | None = None


class ElisionView(Table[LornanConflict, State, ConflictMove, Draft]):
    accent = "lornan"

    def blank_draft(self) -> Draft:
        return Draft()

    def draft_in_new_game(self, draft: Draft) -> Draft:
        return replace(draft, call=None, choices={})

    def draft_after_move(self, draft: Draft) -> Draft:
        state, call = self.state, draft.call
        can_call = call and any(one.id == call.by and not one.is_event for one in state.cast)
        return replace(
            draft,
            call=call if can_call else None,
            choices=draft.choices if state.call else {},
            looking_at=None,
            held=None,
            thrower=None,
        )

    @property
    def sides(self) -> tuple[Side, ...]:
        """As chosen, or else as they would be."""
        state = self.state
        return state.sides or tuple(state.side_from(self.choice(team)) for team in state.teams)

    def choice(self, team: str) -> Choice:
        return self.draft.choices.get(team) or self.state.usual_choices[team]

    @property
    def step(self) -> int:
        state = self.state
        if state.all_thrown and state.awaiting_luck:
            return Passage.LUCK
        furthest = AFTERMATH if state.inflicted or state.ended else state.passage
        return furthest if self.draft.looking_at is None else self.draft.looking_at

    @property
    def defeat(self) -> Defeat | None:
        """The one being looked at: the headline, unless the reader picked another loser."""
        defeats = self.state.settlement.defeats
        return next(
            (one for one in defeats if one.loser == self.draft.loser), defeats[0] if defeats else None
        )

    def turn_to(self, step: int) -> None:
        while self.state.passage < min(step, Passage.MARGIN):
            self.play(Pass())
        self.choose(replace(self.draft, looking_at=step, held=None if step == AFTERMATH else self.draft.held))

    def play_in_place(self, move: ConflictMove, dice: RealDice | None = None) -> None:
        """Play a move without turning the reader away from what they were looking at."""
        before = self.draft
        self.game.play(move, dice)
        self.choose(replace(self.draft, looking_at=before.looking_at, held=before.held))

    def offer_to_take_back(self, refused: IllegalMove, then: Callable[[], None]) -> None:
        """Refuse a change, and offer to undo the moves that are in its way."""

        def take_back() -> None:
            self.game.rewind(first_in_the_way(self.game.moves, refused))
            then()

        self.notify(replace(refusal_notice(refused, self.w), offer=(self.w("elision.take_back"), take_back)))

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)

    def new_game(self) -> History[State, ConflictMove]:
        """The cast and the reading stay as the reader set them."""
        history = super().new_game()
        for step in () if history.steps else self.history.steps:
            kept = isinstance(step.move, Join | Leave | Switch | TypeModifier)
            if kept and history.setup.refusal(history.state, step.move) is None:
                history = history.play(step.move)
        return history
