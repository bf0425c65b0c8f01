"""A Conflict as the reader sees it: where they are looking, and the choices they have half made."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from rpgcore.game import RealDice
from rpgcore.history import shared_start
from rpgcore.lornan.conflict.moves import (
    Call,
    Choice,
    Choose,
    ConflictMove,
    End,
    Inflict,
    Join,
    Leave,
    Pass,
    SetDie,
    Switch,
    Throw,
    TypeModifier,
)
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
from widgets.runtime.inputs import DESK

# The step after the four passages.
AFTERMATH = Passage.MARGIN + 1
# The part that a newcomer takes if it is an event. No side's id can have brackets.
EVENT = "(event)"
ARRANGEMENTS = Join | Leave | Switch | TypeModifier


def consequence_field(side: str) -> str:
    return f"{DESK}inflict:{side}/text"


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

    def draft_after_move(self, draft: Draft) -> Draft:
        state = self.state
        return Draft(
            call=None if state.call else draft.call,
            choices=draft.choices if state.call and not state.sides else {},
            # These are about one roll of the dice, so they go when those dice do.
            victim=draft.victim if state.all_thrown else None,
            loser=draft.loser if state.all_thrown else None,
        )

    def draft_that_fits(self, draft: Draft) -> Draft:
        state, call = self.state, draft.call
        if call and not any(one.id == call.by and not one.is_event for one in state.cast):
            draft = replace(draft, call=call.but(by=self.setup.usual_call(state).by))
        return draft

    def give_back(self, move: ConflictMove) -> None:
        draft = self.draft
        match move:
            case Call():
                self.choose(replace(draft, call=move))
            case Choose():
                self.choose(
                    replace(draft, choices={self.state.character(one.by).team: one for one in move.choices})
                )
            case Throw():
                self.choose(replace(draft, thrower=move.side))
                self.retype(f"{DESK}throw:{move.side}/act", move.act)
            case Inflict():
                self.choose(replace(draft, victim=move.on, looking_at=AFTERMATH))
                self.retype(consequence_field(self.state.character(move.on).team), move.text)
            case End():
                self.choose(replace(draft, looking_at=AFTERMATH))
            case Join(who=who):
                intent = who.intents[0] if who.intents else None
                role = EVENT if who.is_event else who.side or ""
                self.retype(f"{DESK}join/name", who.name, f"{DESK}add")
                self.retype(f"{DESK}join/role", role)
                self.retype(f"{DESK}join/rating", str(intent.rating if intent else who.rating))
                if intent:
                    self.retype(f"{DESK}join/intent", intent.name)
                    self.retype(f"{DESK}join/element", intent.elements[0].name)

    @property
    def is_as_written(self) -> bool:
        """Whether the scene's own lines apply: they are about its Stake, and may name anyone in its cast."""
        call = self.state.call
        return call is not None and call.stake == self.setup.stake and self.state.cast == self.setup.cast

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
            before = self.game.history
            self.game.rewind(first_in_the_way(self.game.moves, refused))
            then()
            self.aside = before

        label = self.w.phrases.get(f"elision.take_back.{refused.reason}")
        self.notify(replace(refusal_notice(refused, self.w), offer=(label, take_back) if label else None))

    def undo(self) -> None:
        """Undoing a change that threw moves away brings those moves back."""
        history, aside = self.game.history, self.aside
        made = len(history.steps) - 1
        is_change = isinstance(history.steps[-1].move, Switch | SetDie)
        if (
            is_change
            and aside
            and aside.seed == history.seed
            and shared_start(aside.moves, history.moves) == made < len(aside.steps)
        ):
            self.bring_back()
        else:
            super().undo()

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)

    def play_again(self) -> None:
        """The cast and the reading stay as the reader set them, as they don't on starting again."""
        fresh = self.new_game()
        if fresh.steps or not (kept := [one for one in self.history.moves if isinstance(one, ARRANGEMENTS)]):
            self.start_again()
        else:
            self.begin_anew(fresh.with_those_allowed(kept), self.w("elision.played_again"))
