"""A challenge as one reader sees it, with the choices they have half made."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rpgcore.fate.actions import Aim
from rpgcore.fate.aspects import AspectKind
from rpgcore.fate.board import GM
from rpgcore.fate.challenge.attempt import roll_for, with_sides_drawn
from rpgcore.fate.challenge.moves import Act, AddStage, ChallengeMove, ChangeStage, EndEarly
from rpgcore.fate.challenge.plans import obvious_plan
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.challenge.stages import Topic
from rpgcore.fate.challenge.state import State, Task
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.moves import Invocation
from rpgcore.fate.prospects import Prospects
from rpgcore.rules import CHALLENGES, Event, IllegalMove
from widgets.fate.board_table import BoardDraft, BoardTable
from widgets.fate.challenge.challenge_log import tell
from widgets.parts.log import Entry
from widgets.parts.pictures import storm_ship
from widgets.runtime.markup import Node


@dataclass(frozen=True, kw_only=True)
class Draft(BoardDraft):
    # The stage in hand, and the plan for each stage that the reader has changed.
    selected: str | None = None
    plans: Mapping[str, Act] = field(default_factory=dict)
    # The advantage being prepared, in place of the selected stage's plan.
    advantage: Act | None = None


class ChallengeView(BoardTable[Challenge, State, ChallengeMove, Draft]):
    remembered = ("real_dice", "players_view")
    ending_now = EndEarly

    @property
    def picture_changes(self) -> bool:
        return self.setup.picture == "storm-ship" and not self.is_puzzle

    def picture(self) -> Node | None:
        if not self.picture_changes:
            return super().picture()
        done = {task.stage.id: task.done for task in self.state.tasks if task.result}
        return storm_ship(done, self.w, self.state.ended)

    def blank_draft(self) -> Draft:
        return Draft()

    def draft_after_move(self, draft: Draft) -> Draft:
        if pending := self.game.state.pending:
            return replace(draft, advantage=None, selected=pending.act.stage)
        return replace(draft, advantage=None, payer=None)

    def draft_that_fits(self, draft: Draft) -> Draft:
        advantage = draft.advantage
        is_open = advantage and advantage.stage in [task.stage.id for task in self.state.open_tasks]
        return (
            draft
            if advantage is None or (is_open and self._can_weigh(advantage))
            else replace(draft, advantage=None)
        )

    def draft_in_new_scene(self, draft: Draft, old: Challenge) -> Draft:
        """A plan gives way only if the scene now suggests another for its stage."""
        was, now = (
            {one.id: (one.by, one.approach, one.against) for one in scene.stages}
            for scene in (old, self.setup)
        )
        plans = {
            stage: plan
            for stage, plan in draft.plans.items()
            if was.get(stage) == now.get(stage, was.get(stage))
        }
        if old.id != self.setup.id:
            return Draft()
        return replace(draft, plans=plans, advantage=self._on_the_same_aspect(draft.advantage, old))

    def _on_the_same_aspect(self, advantage: Act | None, old: Challenge) -> Act | None:
        """A sheet's aspects go by their lines, which an edit may have moved or taken out."""
        if advantage is None:
            return None
        was = next((one for one in old.start().aspects if one.id == advantage.aspect), None)
        if was is None or was.kind is not AspectKind.CHARACTER:
            return advantage
        same = (one.id for one in self.state.aspects if (one.owner, one.name) == (was.owner, was.name))
        return next((advantage.but(aspect=one) for one in same), None)

    def give_back(self, move: ChallengeMove) -> None:
        super().give_back(move)
        if isinstance(move, Act):
            self.choose(replace(self.draft, selected=move.stage, advantage=None))
            self.replan(move.with_dice([BLANKS] * move.throws))
        elif isinstance(move, AddStage):
            self.retype("add/name", move.stage.name)
            self.retype("add/difficulty", str(move.stage.difficulty))
        elif isinstance(move, ChangeStage):
            # That form shows the stage as it is, so it mustn't hold what has just been undone.
            self.context.forget(f"change:{move.stage}/")

    @property
    def log_length(self) -> int:
        return 2 if self.is_lesson else 4

    @property
    def invoking_board(self) -> State:
        return with_sides_drawn(self.state)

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

    def prospects(self, move: Invocation, may_reroll: bool) -> Prospects:
        return self.state.require_roll().stakes.prospects(self.invoked_by(move), may_reroll)

    def side_name(self, side: str) -> str | None:
        return self.name(None) if side == GM else None

    def tell(self, event: Event) -> Entry:
        entry = tell(event, self.w)
        if self.is_lesson:
            # A lesson comes before challenges are explained.
            return entry._replace(rules=tuple(rule for rule in entry.rules if rule.chapter != CHALLENGES))
        return entry

    def select(self, stage_id: str) -> None:
        self.choose(replace(self.draft, selected=stage_id, advantage=None, dice=None))

    def plan_for(self, task: Task) -> Act:
        plan = self.draft.plans.get(task.stage.id)
        return plan if plan and self._can_weigh(plan) else obvious_plan(self.state, task)

    def knows_odds(self, plan: Act) -> bool:
        return self.knows(plan.by) and self.knows(plan.opponent)

    def _can_weigh(self, plan: Act) -> bool:
        """It may have been made under limits that are now back, or on an aspect that has gone."""
        try:
            self.state.present(plan.by)
            roll_for(self.state, plan)
        except IllegalMove:
            return False
        return plan.aspect in (None, *(one.id for one in self.state.known_aspects))

    def replan(self, plan: Act) -> None:
        roll_for(self.state, plan)  # refuses a third helper, say, with the reason
        if plan.aim is Aim.OVERCOME:
            self.choose(replace(self.draft, plans={**self.draft.plans, plan.stage: plan}))
        else:
            self.choose(replace(self.draft, advantage=plan))
