"""A conflict as the reader sees it, with the choices they have half made."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from rpgcore.fate.conflict import brisk, events, options
from rpgcore.fate.conflict.moves import (
    Absorb,
    Act,
    Concede,
    ConflictMove,
    Defence,
    Step,
    TakeOut,
    Throw,
)
from rpgcore.fate.conflict.odds import stakes
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.conflict.state import State
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.improvising.moves import AddAspect
from rpgcore.fate.moves import Invocation
from rpgcore.fate.prospects import Prospects, Stakes
from rpgcore.fate.rolls import DefendedWithStyle
from rpgcore.rules import Event
from rpgcore.text import Text
from widgets.fate.board_table import BoardDraft, BoardTable
from widgets.fate.conflict.conflict_log import tell
from widgets.fate.hands.panels import holder
from widgets.parts.log import Entry
from widgets.runtime.inputs import DESK
from widgets.runtime.markup import Node, el

# The way of taking a hit that is not to absorb it.
OUT = "out"
UPSHOTS = (
    events.Resolved,
    events.Absorbed,
    events.TakenOut,
    events.Conceded,
    events.Moved,
    DefendedWithStyle,
)


def way_name(box: int | None, consequences: Iterable[int]) -> str:
    return "-".join(map(str, (box or 0, *sorted(map(int, consequences)))))


@dataclass(frozen=True, kw_only=True)
class Draft(BoardDraft):
    act: Act | None = None
    defence: Defence | None = None
    # The way of absorbing a hit that is chosen, and the fighter whom the map is about.
    way: str | None = None
    looking: str | None = None
    # How many moves the last click made.
    made_at_once: int = 1


class ConflictView(BoardTable[Conflict, State, ConflictMove, Draft]):
    # Whether this table plays the conflict, and doesn't only show how one is set up.
    is_whole: ClassVar[bool] = True

    def blank_draft(self) -> Draft:
        return Draft()

    def draft_after_move(self, draft: Draft) -> Draft:
        return Draft(
            looking=None if self.is_whole else draft.looking,
            compelled=draft.compelled,
            proposer=draft.proposer,
            handling=draft.handling,
        )

    def draft_that_fits(self, draft: Draft) -> Draft:
        state, act = self.state, draft.act
        if act and (
            state.ended or state.clash or act.by != state.turn or not options.is_open(self.setup, state, act)
        ):
            draft = replace(draft, act=None)
        if draft.defence and not self._can_defend(draft.defence):
            draft = replace(draft, defence=None)
        is_standing = draft.looking in (None, *(one.id for one in state.standing))
        return draft if is_standing else replace(draft, looking=None)

    def _can_defend(self, defence: Defence) -> bool:
        """The GM may have called off the action that it was chosen for."""
        return self.refusal(Throw(faces=BLANKS, defence=defence)) is None

    def give_back(self, move: ConflictMove) -> None:
        super().give_back(move)
        if move.why:
            return  # an automatic side's move was nobody's choice
        match move:
            case Act():
                self.plan(move)
            case Step() if move.by == self.state.turn:
                self.choose(replace(self.draft, act=options.going_to(self.state, move.zone)))
            case Step():
                self.context.fill_in({f"{DESK}late": True})
            case Throw(defence=defence):
                self.choose(replace(self.draft, defence=defence and defence.but(faces=BLANKS)))
            case Absorb(box=box, consequences=taken):
                self.choose(replace(self.draft, way=way_name(box, (one.severity for one in taken))))
                for one in taken:
                    self.retype(f"{DESK}absorb/{one.severity.name.lower()}", one.name)
            case TakeOut():
                self.choose(replace(self.draft, way=OUT))
                self.retype(f"{DESK}take-out/text", move.text)
            case Concede():
                self.retype(
                    f"{DESK}concede:desk:{move.by}/text", move.text, f"{DESK}conceding:desk:{move.by}"
                )
                self.retype(f"concede:sheet:{move.by}/text", move.text)
            case AddAspect():
                self.retype(f"{'' if self.is_whole else DESK}aspect/name", move.name)
        self.choose(self.draft_that_fits(self.draft))

    @property
    def state(self) -> State:
        """The players don't play the NPCs, so in their view the book does."""
        state = self.history.state
        return options.with_npcs_automatic(state) if self.viewer.players_view else state

    @property
    def log_length(self) -> int:
        return 4 if self.is_whole else 2

    @property
    def stakes(self) -> Stakes:
        return stakes(self.state, self.knows(self.state.require_clash().defender))

    def prospects(self, move: Invocation, may_reroll: bool) -> Prospects:
        return self.stakes.prospects(self.invoked_by(move), may_reroll)

    def side_name(self, side: str) -> str:
        return holder(self, side)

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)

    def suggest(self, what: str) -> Text:
        return self.setup.suggestion(self.state, what)

    def can_act(self, who: str) -> bool:
        return not self.state.conditions[who].out

    @property
    def ways_in(self) -> dict[str, list[tuple[str, str]]]:
        w, state = self.w, self.state
        players = {one.side for one in state.cast if one.is_pc}
        sides = [(one.id, w.text(one.name)) for one in sorted(state.sides, key=lambda one: one.id in players)]
        zones = [
            (one.id, w.text(one.name))
            for one in sorted(state.zones, key=lambda one: one.id != state.where(state.turn))
        ]
        return {"side": [*sides, ("", w("hands.own_side"))], "zone": zones}

    def play(self, move: ConflictMove) -> None:
        super().play(move)
        if not self.manner.brisk or move.is_the_gms:
            return
        made = 1
        while made < brisk.MOST_IN_A_ROW and (following := brisk.next_without_asking(self.setup, self.state)):
            if isinstance(following, Throw) and self.viewer.real_dice:
                self.throw(following)
                break
            super().play(following)
            made += 1
        self.choose(replace(self.draft, made_at_once=made))

    def afterword(self) -> Node | None:
        """In brisk play one click makes several moves, so it tells what came of each of them."""
        if not self.manner.brisk:
            return super().afterword()
        steps = self.history.steps[-self.draft.made_at_once :]
        upshots = (one for step in steps for one in step.events if isinstance(one, UPSHOTS))
        told = " ".join(self.tell(event).sentence for event in upshots)
        return el("p.afterword", told) if told else None

    def plan(self, act: Act) -> None:
        self.choose(replace(self.draft, act=act))

    def begin(self, act: Act) -> None:
        self.plan(options.begun(self.setup, self.state, act))

    def decision(self) -> ConflictMove | None:
        """What an automatic side is about to do, if it is for one of them to choose."""
        return options.automatic_decision(self.setup, self.state)

    def throw(self, move: Throw) -> None:
        clash = self.state.require_clash()
        self.roll(move, *(self.state.fighter(who).name for who in (clash.act.by, clash.defender) if who))


class ConflictPartView(ConflictView):
    is_whole = False
