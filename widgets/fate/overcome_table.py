"""A plain overcome: set the bonus and the difficulty, see the odds, roll."""

from dataclasses import dataclass, replace

from rpgcore.fate.actions import outcome
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.ladder import LADDER
from rpgcore.fate.odds import overcome_odds, total_odds
from rpgcore.fate.overcome.moves import Attempt, OvercomeMove, PayDearly
from rpgcore.fate.overcome.setup import PlainOvercome
from rpgcore.fate.overcome.state import Obstacle, Result, State
from rpgcore.game import AnyGame
from rpgcore.rules import Event
from widgets.fate.fate_log import tell_fate
from widgets.fate.pieces import effect_stamp, outcome_odds, rating, roll_view
from widgets.fate.real_dice import dice_entry
from widgets.parts.charts import chart, odds_bars, with_mark
from widgets.parts.controls import button, choice, stepper
from widgets.parts.drafts import Embedding, TableDraft
from widgets.parts.log import Entry
from widgets.parts.table import Table
from widgets.parts.toolbar import toolbar
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context
from widgets.runtime.wording import Wording, signed


@dataclass(frozen=True, kw_only=True)
class Draft(TableDraft):
    obstacle: Obstacle
    bonus: int
    difficulty: int

    @classmethod
    def of(cls, obstacle: Obstacle) -> "Draft":
        return cls(obstacle=obstacle, bonus=obstacle.bonus, difficulty=obstacle.difficulty)

    @property
    def attempt(self) -> Attempt:
        return Attempt(obstacle=self.obstacle.id, bonus=self.bonus, difficulty=self.difficulty, faces=BLANKS)

    def dialled(self, bonus: int, difficulty: int) -> "Draft":
        """The dials stay on screen while real dice are entered, so the roll that is waiting follows them."""
        draft = replace(self, bonus=bonus, difficulty=difficulty)
        return replace(draft, dice=draft.dice and replace(draft.dice, move=draft.attempt))

    def matching(self, result: Result) -> "Draft":
        """With the dials where they were for that roll."""
        return replace(
            self, obstacle=result.obstacle, bonus=result.roll.rating, difficulty=result.roll.opposition
        )


class OvercomeView(Table[PlainOvercome, State, OvercomeMove, Draft]):
    def blank_draft(self) -> Draft:
        return Draft.of(self.setup.obstacles[0])

    def draft_in_new_scene(self, draft: Draft, old: PlainOvercome) -> Draft:
        return draft

    def draft_that_fits(self, draft: Draft) -> Draft:
        return draft if draft.obstacle in self.setup.obstacles else self.blank_draft()

    def give_back(self, move: OvercomeMove) -> None:
        if isinstance(move, Attempt):
            self.choose(Draft.of(self.setup.obstacle(move.obstacle)).dialled(move.bonus, move.difficulty))

    def draft_after_move(self, draft: Draft) -> Draft:
        return draft.matching(self.state.last) if self.state.last else draft

    def tell(self, event: Event) -> Entry:
        return tell_fate(event, self.w)


def layout(view: OvercomeView) -> Child:
    w, draft = view.w, view.draft

    def take_up(obstacle: str) -> None:
        view.choose(replace(Draft.of(view.setup.obstacle(obstacle)), sent=draft.sent))

    obstacles = ((one.id, w.text(one.name)) for one in view.setup.obstacles)
    bonus = stepper(
        "bonus",
        w("roller.bonus"),
        signed(draft.bonus),
        draft.bonus,
        LADDER,
        lambda one: view.choose(draft.dialled(one, draft.difficulty)),
        w,
    )
    difficulty = stepper(
        "difficulty",
        w("fate.difficulty"),
        rating(draft.difficulty, w),
        draft.difficulty,
        LADDER,
        lambda one: view.choose(draft.dialled(draft.bonus, one)),
        w,
    )
    return el(
        "div.sheet.stack",
        view.picture(),
        choice("obstacle", w("overcome.which"), obstacles, draft.obstacle.id, take_up),
        el("p.story", w.text(draft.obstacle.text)),
        el("div.dials", bonus, difficulty),
        _chart(draft, w),
        outcome_odds(overcome_odds(draft.bonus, draft.difficulty), w, exact=True),
        view.desk(dice_entry(view) or _asked(view)),
        toolbar(view),
        view.log_view(),
    )


def _chart(draft: Draft, w: Wording) -> Node:
    odds = total_odds(draft.bonus)
    labels, chances = [signed(total) for total in odds], list(odds.values())
    figure = odds_bars(
        labels, chances, [outcome(total, draft.difficulty) for total in odds], w("overcome.axis")
    )
    if draft.difficulty in odds:
        figure = with_mark(figure, list(odds).index(draft.difficulty), w("overcome.mark"))
    return chart(figure, labels, chances, w("overcome.axis"))


def _asked(view: OvercomeView) -> Child:
    w, draft, result = view.w, view.draft, view.state.last
    roll = button("roll", w("dice.roll"), lambda: view.roll(draft.attempt), style="primary", is_move=True)
    if result is None or draft.matching(result) != draft:
        return el("div.actions", roll)
    pay = view.move_button("pay", w("settle.serious_cost"), PayDearly())
    head = el(
        "p.told-head", el("b", w.text(result.obstacle.name)), " ", effect_stamp(result.roll, result.effect, w)
    )
    return (
        el("div.actions", roll),
        roll_view(result.roll, view.history.throws, w),
        el("div.afterword", head, el("p", w.text(result.obstacle.told.get(result.effect))), data_news=True),
        el("div.actions", pay) if view.state.can_pay else None,
    )


def table(
    context: Context, played: PlainOvercome | AnyGame, embedding: Embedding | None = None
) -> OvercomeView:
    return OvercomeView(context, played, layout, embedding)
