"""A Conflict as the reader sees it: where they are looking, and the choices they have half made."""

from collections.abc import Callable, Mapping
from types import UnionType

from rpgcore.history import History
from rpgcore.lornan.conflict.moves import Call, Choice, ConflictMove, Join, Leave, Pass, Switch, TypeModifier
from rpgcore.lornan.conflict.setup import LornanConflict
from rpgcore.lornan.conflict.state import Passage, Side, State, usual_choice
from rpgcore.lornan.passages import Defeat
from rpgcore.rules import Event, IllegalMove
from rpgcore.scene import Scene
from widgets.hosts.jupyter import Notice
from widgets.lornan.conflict.elision_log import tell
from widgets.parts.log import Entry
from widgets.parts.table import Table

# The step after the four passages.
AFTERMATH = Passage.MARGIN + 1


class Seat(Table[State, ConflictMove]):
    game = "lornan"
    plays = LornanConflict
    setup: LornanConflict

    def __init__(self, scene: Scene[State, ConflictMove], language: str) -> None:
        self.call: Call | None = None
        self.choices: Mapping[str, Choice] = {}
        self.thrower: str | None = None
        # Looking back at a passage is not a move.
        self.looking_at: int | None = None
        self.victim: str | None = None
        self.loser: int | None = None
        # The side and number of the die that is being changed by hand.
        self.held: tuple[str, int] | None = None
        super().__init__(scene, language, log_length=2)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def sides(self) -> tuple[Side, ...]:
        """As chosen, or else as they would be."""
        state = self.state
        return state.sides or tuple(state.side_from(self.choice(team)) for team in state.teams)

    def choice(self, team: str) -> Choice:
        return self.choices.get(team) or usual_choice(self.state.teams[team][0])

    @property
    def step(self) -> int:
        state = self.state
        if state.all_thrown and state.awaiting_luck:
            return Passage.LUCK
        furthest = AFTERMATH if state.inflicted or state.ended else state.passage
        return furthest if self.looking_at is None else self.looking_at

    @property
    def defeat(self) -> Defeat | None:
        """The one being looked at: the headline, unless the reader picked another loser."""
        defeats = self.state.settlement.defeats
        return next((one for one in defeats if one.loser == self.loser), defeats[0] if defeats else None)

    def turn_to(self, step: int) -> None:
        while self.state.passage < min(step, Passage.MARGIN):
            self.play(Pass())
        self.looking_at = step
        if step == AFTERMATH:
            self.held = None

    def play_in_place(self, move: ConflictMove) -> None:
        """Play a move without turning the reader away from what they were looking at."""
        looking_at, held = self.looking_at, self.held
        self.play(move)
        self.looking_at, self.held = looking_at, held

    def offer_to_take_back(
        self, refused: IllegalMove, since: type | UnionType, then: Callable[[], None]
    ) -> None:
        """Refuse, and offer to undo as far as the first move of the kind that is in the way."""

        def take_back() -> None:
            steps = self.history.steps
            self.go_to(
                self.history.at(next(at for at, step in enumerate(steps) if isinstance(step.move, since)))
            )
            then()

        offer = self.w("elision.take_back"), take_back
        self.root.notice = Notice(self.reason(refused), rule=refused.rule, offer=offer)

    def tell(self, event: Event) -> Entry:
        return tell(event, self.w)

    def moved(self) -> None:
        state = self.state
        self.looking_at = self.held = self.thrower = None
        if self.call and all(one.id != self.call.by or one.is_event for one in state.cast):
            self.call = None
        if state.call is None:
            self.choices = {}

    def recast(self) -> None:
        self.call, self.choices = None, {}

    def new_game(self) -> History[State, ConflictMove]:
        """The cast and the reading stay as the reader set them."""
        history = super().new_game()
        for step in () if history.steps else self.history.steps:
            kept = isinstance(step.move, Join | Leave | Switch | TypeModifier)
            if kept and history.setup.refusal(history.state, step.move) is None:
                history = history.play(step.move)
        return history
