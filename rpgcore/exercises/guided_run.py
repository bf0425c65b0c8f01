"""One run of a guided game: the scenes so far, what the player has answered, and what is asked next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field

from rpgcore.dice import SEEDS
from rpgcore.exercises import guided_gm
from rpgcore.exercises.checks import all_hold
from rpgcore.exercises.guided import AnyHistory, Blank, Goal, GuidedGame, Idea, SheetPart, Step, Telling
from rpgcore.exercises.guided_choices import Choice, Plan, Position, choices
from rpgcore.fate.challenge import state as challenge
from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.fate.contest.setup import Contest
from rpgcore.files.saves import dump_save, load_json
from rpgcore.flaws import Flaw, Unreadable
from rpgcore.history import History
from rpgcore.model import FORMAT, Format, Frozen
from rpgcore.rules import Event
from rpgcore.text import Text

MOST_IDEAS = 2


class Answer(Frozen):
    """One tap: a choice's key, or the words for a blank. It was given after this many moves of an act."""

    act: int
    moves: int
    given: Text


class SavedAct(Frozen):
    scene: Annotated[Challenge | Contest | Conflict, Field(discriminator="kind")]
    players_copy: bool = False


class SavedRun(Frozen):
    """It has the form of a shelf, but isn't a `Shelf`, which would load every kind of scene.

    Earlier releases stored only the scenes, which they played with free dice.
    """

    format: Format = FORMAT
    kind: Literal["shelf"] = "shelf"
    scenes: tuple[SavedAct, ...] = ()
    characters: tuple[()] = ()
    lornan_characters: tuple[()] = ()
    arranged: bool = False
    answers: tuple[Answer, ...] = ()
    undone: tuple[Answer, ...] = ()


@dataclass(frozen=True)
class Question:
    step: Step
    plan: Plan
    choices: tuple[Choice, ...] = ()
    # When words are asked for in place of a choice: which choice they are for, and those it already has.
    chosen: Choice | None = None
    words: tuple[Text, ...] = ()


@dataclass(frozen=True, eq=False)
class Run:
    """Never changed in place: each method returns a new run."""

    game: GuidedGame
    arranged: bool
    histories: tuple[AnyHistory, ...]
    answers: tuple[Answer, ...] = ()
    # Those that were taken back, the next to be redone last.
    undone: tuple[Answer, ...] = ()

    @classmethod
    def begun(cls, game: GuidedGame, arranged: bool) -> Self:
        return cls(game, arranged, (History.of(game.next_scene(())),))

    @classmethod
    def loads(cls, game: GuidedGame, save: str) -> Self:
        """It goes as far as today's rules allow."""
        saved = load_json(save, SavedRun)
        kinds = [kept.scene.kind for kept in saved.scenes]
        if not kinds or kinds != [act.scene.kind for act in game.acts[: len(kinds)]]:
            raise Unreadable(Flaw("damaged"))
        histories: list[AnyHistory] = []
        for kept in saved.scenes:
            histories.append(History.of(kept.scene.illustrated_as(game.next_scene(histories))))
            if histories[-1].cut_short:
                return cls(game, saved.arranged, tuple(histories))
        if not all(0 <= one.act < len(histories) for one in saved.answers):
            raise Unreadable(Flaw("damaged"))
        return cls(game, saved.arranged, tuple(histories), saved.answers, saved.undone)

    def dumps(self) -> str:
        scenes = tuple(SavedAct.model_validate({"scene": one.scene}) for one in self.histories)
        return dump_save(
            SavedRun(scenes=scenes, arranged=self.arranged, answers=self.answers, undone=self.undone)
        )

    # Where it stands.

    @property
    def at(self) -> int:
        return len(self.histories) - 1

    @property
    def history(self) -> AnyHistory:
        return self.histories[-1]

    @property
    def position(self) -> Position:
        return Position(self.game.acts[self.at], self.history, self.game.hero)

    @property
    def is_over(self) -> bool:
        return len(self.histories) == len(self.game.acts) and self.history.state.ended

    @cached_property
    def is_as_written(self) -> bool:
        """The steps don't fit a scene that was begun with another release's version of it."""
        return self.history.setup == self.game.next_scene(self.histories[:-1]).without_play()

    @property
    def _before_last_answer(self) -> int:
        """How many of this scene's moves had been made by then."""
        last = self.answers[-1] if self.answers else None
        return last.moves if last and last.act == self.at else len(self.history.steps)

    @property
    def latest_events(self) -> list[Event]:
        """Those that came of the last answer."""
        return [event for step in self.history.steps[self._before_last_answer :] for event in step.events]

    @property
    def newest_aspects(self) -> list[str]:
        """The ids of those that came of the last answer."""
        before = {one.id for one in self.history.at(self._before_last_answer).state.aspects}
        return [one.id for one in self.history.state.aspects if one.id not in before]

    def has_done(self, act: int, goal: Goal) -> bool:
        return any(all_hold(goal.done, one.state, one.moves) for one in self.histories[act : act + 1])

    def knows(self, part: SheetPart) -> bool:
        """Whether this part of the sheet has been explained, or is being explained now."""
        goals = ((at, goal) for at, act in enumerate(self.game.acts) for goal in act.goals)
        return (
            not self.arranged
            or any(goal.explains == part and self.has_done(at, goal) for at, goal in goals)
            or self.question.step.explains == part
        )

    def ending(self) -> Iterator[Telling]:
        for act, history in zip(self.game.acts, self.histories, strict=True):
            yield from (one for one in act.tellings if act.is_in(one.when, history))

    # What is asked.

    @cached_property
    def question(self) -> Question:
        at, here = self.position, (self.at, len(self.history.steps))
        said = [one.given for one in self.answers if (one.act, one.moves) == here]
        plan, moment = Plan(), at.moment
        for step in at.act.steps:
            if step.at != moment or step.arranged > self.arranged or not at.act.is_in(step.when, at.history):
                continue
            offered = choices(at, step, plan)
            chosen = offered[0] if len(offered) == 1 and offered[0].blanks and step.asks != "absorb" else None
            # An answer that fits no choice was given to another release's step, and is passed over.
            while said and not chosen:
                key = said.pop(0)
                chosen = next((one for one in offered if one.key == key), None)
            if chosen is None or (chosen.move and not chosen.blanks):
                return Question(step, plan, tuple(offered))
            if chosen.move or len(said) < len(chosen.blanks):
                words = tuple(said[: len(chosen.blanks) - 1])
                return Question(step, plan, chosen=chosen, words=words)
            if chosen.blanks:
                text, ideas = said.pop(0), at.act.blanks[chosen.blanks[0]].ideas
                plan = Plan(next((one for one in ideas if one.text == text), Idea(text=text)))
            elif chosen.way:
                plan = Plan(chosen.way)
            elif chosen.approach:
                plan = plan._replace(picked=chosen.approach)
        raise LookupError(f"no step of act {self.at} fits the moment {moment!r}")

    @property
    def blank(self) -> tuple[Blank, list[Text]] | None:
        """What is to be put into words now, if anything, and a few ideas for it that haven't been used."""
        question, at = self.question, self.position
        if question.chosen is None:
            return None
        name = question.chosen.blanks[len(question.words)]
        blank, state, approach = at.act.blanks[name], at.state, None
        ready = getattr(getattr(at.scene, "suggest", None), name, ())
        if isinstance(state, challenge.State) and state.pending:
            approach = state.pending.act.approach
            ready = (state.task(state.pending.act.stage).stage.suggest.serious_cost,)
        fitting = [one.text for one in blank.ideas if approach is None or one.approach in (None, approach)]
        ideas = fitting or list(at.scene.twists if name == "twist" else ready)
        used = [getattr(move, "text", None) for move in self.history.moves]
        return blank, sorted(ideas, key=used.count)[:MOST_IDEAS]

    # Answering, and taking an answer back.

    def answering(self, given: Text) -> Self:
        """`given` is the key of one of the question's choices, or the words for its blank."""
        question = self.question
        answer = Answer(act=self.at, moves=len(self.history.steps), given=given)
        run = replace(self, answers=(*self.answers, answer), undone=())
        chosen = question.chosen or next((one for one in question.choices if one.key == given), None)
        if chosen is None:
            raise ValueError(f"{given!r} is not one of the choices")
        words = (*question.words, given) if question.chosen else ()
        if chosen.kind == "next":
            return run.in_next_scene()
        if len(words) < len(chosen.blanks) or (move := chosen.move_with(words)) is None:
            return run
        shifts = question.step.shifts if self.arranged else None
        return run.with_history(guided_gm.play(self.history, move, shifts))

    def with_history(self, history: AnyHistory) -> Self:
        return replace(self, histories=(*self.histories[:-1], history))

    def in_next_scene(self) -> Self:
        """Its dice follow from the last scene's, so that going back and forth doesn't change them."""
        scene = self.game.next_scene(self.histories).but(seed=((self.history.seed or 0) + 1) % SEEDS)
        return replace(self, histories=(*self.histories, History.of(scene)))

    def undo(self) -> Self:
        *kept, last = self.answers
        earlier = replace(self.histories[last.act].at(last.moves), undone=())
        histories = (*self.histories[: last.act], earlier)
        return replace(self, histories=histories, answers=tuple(kept), undone=(*self.undone, last))

    @property
    def can_redo(self) -> bool:
        if not self.undone or self.is_over:
            return False
        return bool(self.question.chosen) or self.undone[-1].given in [c.key for c in self.question.choices]

    def redo(self) -> Self:
        return replace(self.answering(self.undone[-1].given), undone=self.undone[:-1])
