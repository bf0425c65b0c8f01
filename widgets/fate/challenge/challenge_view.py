"""A challenge as one reader sees it, with the choices they have half made."""

from collections.abc import Mapping

from rpgcore.fate.actions import Aim
from rpgcore.fate.board import GM
from rpgcore.fate.challenge.attempt import roll_for
from rpgcore.fate.challenge.gm_screen import for_players, players_see
from rpgcore.fate.challenge.moves import Act, ChallengeMove
from rpgcore.fate.challenge.plans import obvious_plan
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.challenge.stages import Topic
from rpgcore.fate.challenge.state import State, Task
from rpgcore.rules import CHALLENGES, Event, IllegalMove
from rpgcore.scene import Scene
from widgets.fate.board_table import BoardTable
from widgets.fate.challenge.challenge_log import tell
from widgets.parts.log import Entry


class Seat(BoardTable[State, ChallengeMove]):
    plays = Challenge
    setup: Challenge
    switches = ("real_dice", "players_view")

    def __init__(self, scene: Scene[State, ChallengeMove], language: str) -> None:
        self.selected: str | None = None
        self.plans: Mapping[str, Act] = {}
        # The advantage being prepared, in place of the selected stage's plan.
        self.advantage: Act | None = None
        super().__init__(scene, language, log_length=4)
        if self.is_lesson:
            self.log_length = 2

    @property
    def state(self) -> State:
        """Views draw from this alone, so what it leaves out can't reach the page."""
        return for_players(self.history.state) if self.players_view else self.history.state

    @property
    def is_lesson(self) -> bool:
        return self.setup.lesson is not None

    @property
    def task(self) -> Task | None:
        """The task in hand."""
        state = self.state
        if state.pending:
            return state.task(state.pending.act.stage)
        tasks = state.open_tasks
        return next((one for one in tasks if one.stage.id == self.selected), tasks[0] if tasks else None)

    def covers(self, topic: Topic) -> bool:
        return self.setup.lesson is None or topic in self.setup.lesson

    def side_name(self, side: str) -> str | None:
        return self.name(None) if side == GM else None

    def shows(self, event: Event) -> bool:
        return not self.players_view or players_see(event, self.history.state)

    def tell(self, event: Event) -> Entry:
        entry = tell(event, self.w)
        if self.is_lesson:
            # A lesson comes before challenges are explained.
            return entry._replace(rules=tuple(rule for rule in entry.rules if rule.chapter != CHALLENGES))
        return entry

    def moved(self) -> None:
        super().moved()
        self.advantage = None
        if pending := self.history.state.pending:
            self.selected = pending.act.stage
        else:
            self.payer = None

    def recast(self) -> None:
        self.selected, self.plans, self.payer = None, {}, None

    def select(self, stage_id: str) -> None:
        self.selected, self.advantage, self.awaiting_dice = stage_id, None, None

    def plan_for(self, task: Task) -> Act:
        if plan := self.plans.get(task.stage.id):
            try:
                roll_for(self.state, plan)
            except IllegalMove:
                pass  # made under limits that the GM has since put back
            else:
                return plan
        return obvious_plan(self.state, task)

    def replan(self, plan: Act) -> None:
        roll_for(self.state, plan)  # refuses a third helper, say, with the reason
        if plan.aim is Aim.OVERCOME:
            self.plans = {**self.plans, plan.stage: plan}
        else:
            self.advantage = plan
