"""A challenge as one reader sees it, with the choices they have half made."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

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
from widgets.fate.board_table import BoardDraft, BoardTable
from widgets.fate.challenge.challenge_log import tell
from widgets.parts.log import Entry


@dataclass(frozen=True, kw_only=True)
class Draft(BoardDraft):
    # The stage in hand, and the plan for each stage that the reader has changed.
    selected: str | None = None
    plans: Mapping[str, Act] = field(default_factory=dict)
    # The advantage being prepared, in place of the selected stage's plan.
    advantage: Act | None = None


class ChallengeView(BoardTable[Challenge, State, ChallengeMove, Draft]):
    remembered = ("real_dice", "players_view")

    def blank_draft(self) -> Draft:
        return Draft()

    def draft_after_move(self, draft: Draft) -> Draft:
        if pending := self.game.state.pending:
            return replace(draft, advantage=None, selected=pending.act.stage)
        return replace(draft, advantage=None, payer=None)

    @property
    def log_length(self) -> int:
        return 2 if self.is_lesson else 4

    @property
    def state(self) -> State:
        """Views draw from this alone, so what it leaves out can't reach the page."""
        return for_players(self.game.state) if self.viewer.players_view else self.game.state

    @property
    def is_lesson(self) -> bool:
        return self.setup.is_lesson

    @property
    def task(self) -> Task | None:
        """The task in hand."""
        state = self.state
        if state.pending:
            return state.task(state.pending.act.stage)
        tasks = state.open_tasks
        return next(
            (one for one in tasks if one.stage.id == self.draft.selected), tasks[0] if tasks else None
        )

    def covers(self, topic: Topic) -> bool:
        return self.setup.lesson is None or topic in self.setup.lesson

    def side_name(self, side: str) -> str | None:
        return self.name(None) if side == GM else None

    def shows(self, event: Event) -> bool:
        return not self.viewer.players_view or players_see(event, self.game.state)

    def tell(self, event: Event) -> Entry:
        entry = tell(event, self.w)
        if self.is_lesson:
            # A lesson comes before challenges are explained.
            return entry._replace(rules=tuple(rule for rule in entry.rules if rule.chapter != CHALLENGES))
        return entry

    def look_as(self, players: bool) -> None:
        self.viewer, self.draft = replace(self.viewer, players_view=players), replace(self.draft, sent=None)

    def select(self, stage_id: str) -> None:
        self.choose(replace(self.draft, selected=stage_id, advantage=None, dice=None))

    def plan_for(self, task: Task) -> Act:
        if plan := self.draft.plans.get(task.stage.id):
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
            self.choose(replace(self.draft, plans={**self.draft.plans, plan.stage: plan}))
        else:
            self.choose(replace(self.draft, advantage=plan))
