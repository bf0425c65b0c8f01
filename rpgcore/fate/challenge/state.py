"""A challenge at one moment."""

from typing import Self

from rpgcore.fate.actions import Effect
from rpgcore.fate.aspects import Aspect
from rpgcore.fate.challenge.moves import Act, Compel
from rpgcore.fate.challenge.parts import SituationAspect, Stage
from rpgcore.fate.characters import Character
from rpgcore.fate.rolls import Roll
from rpgcore.model import Frozen, Text
from rpgcore.rules import Event, IllegalMove, Rule


class Result(Frozen):
    by: str
    roll: Roll
    effect: Effect
    text: Text | None


class Task(Frozen):
    """A stage in play."""

    stage: Stage
    result: Result | None = None
    prepared_by: tuple[str, ...] = ()
    dropped: bool = False
    # Renamed by the GM, so what the scene says of it no longer applies.
    rewritten: bool = False

    @property
    def done(self) -> bool:
        return self.result is not None and self.result.effect is not Effect.FAILURE

    @property
    def open(self) -> bool:
        return self.result is None and not self.dropped and not self.stage.hidden


class Pending(Frozen):
    """A roll that can still be changed by invoking."""

    act: Act
    roll: Roll
    invoked: tuple[str, ...] = ()


class State(Frozen):
    cast: tuple[Character, ...]
    tasks: tuple[Task, ...]
    aspects: tuple[Aspect, ...]
    undiscovered: tuple[SituationAspect, ...]
    points: dict[str, int]
    gm_points: int
    pending: Pending | None = None
    compels: tuple[Compel, ...] = ()
    stunts_used: tuple[tuple[str, str], ...] = ()
    aspects_made: int = 0
    limits_lifted: bool = False
    ended: bool = False

    def character(self, character_id: str) -> Character:
        for character in self.cast:
            if character.id == character_id:
                return character
        raise IllegalMove("unknown", Rule.CHALLENGE_WHO, id=character_id)

    def task(self, stage_id: str) -> Task:
        for task in self.standing:
            if task.stage.id == stage_id:
                return task
        raise IllegalMove("unknown", Rule.CHALLENGE_TASK, id=stage_id)

    def aspect(self, aspect_id: str) -> Aspect:
        for aspect in self.aspects:
            if aspect.id == aspect_id:
                return aspect
        raise IllegalMove("unknown", Rule.ASPECT, id=aspect_id)

    @property
    def standing(self) -> tuple[Task, ...]:
        return tuple(task for task in self.tasks if not task.dropped)

    @property
    def open_tasks(self) -> tuple[Task, ...]:
        return tuple(task for task in self.tasks if task.open)

    def require_no_roll(self) -> None:
        if self.pending:
            raise IllegalMove("settle_first", Rule.CHALLENGE_SERIES)

    def require_roll(self) -> Pending:
        if self.pending is None:
            raise IllegalMove("roll_first", Rule.INVOKE_EFFECTS)
        return self.pending

    def with_task(self, task: Task) -> Self:
        return self.but(tasks=tuple(task if old.stage.id == task.stage.id else old for old in self.tasks))

    def with_aspect(self, aspect: Aspect) -> Self:
        by_id = {old.id: old for old in self.aspects} | {aspect.id: aspect}
        return self.but(aspects=tuple(by_id.values()))

    def without_aspect(self, aspect_id: str) -> Self:
        return self.but(aspects=tuple(aspect for aspect in self.aspects if aspect.id != aspect_id))

    def with_points(self, character_id: str, points: int) -> Self:
        return self.but(points=self.points | {character_id: points})


Played = tuple[State, tuple[Event, ...]]
