"""A challenge as it is stored."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.fate.aspects import Aspect, aspects_of
from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.moves import ChallengeMove
from rpgcore.fate.challenge.parts import (
    MOST_CAST,
    MOST_STAGES,
    Complication,
    Ending,
    SituationAspect,
    Stage,
    Topic,
)
from rpgcore.fate.challenge.state import Played, State, Task
from rpgcore.fate.characters import Character
from rpgcore.fate.points import gm_pool
from rpgcore.model import require_known, require_unique
from rpgcore.scene import Scene


class Challenge(Scene[State, ChallengeMove]):
    kind: Literal["challenge"] = "challenge"
    cast: tuple[Character, ...] = Field(min_length=1, max_length=MOST_CAST)
    stages: tuple[Stage, ...] = Field(default=(), max_length=MOST_STAGES)
    aspects: tuple[SituationAspect, ...] = ()
    compels: tuple[Complication, ...] = ()
    endings: tuple[Ending, ...] = ()
    # Present in a lesson: the only topics that its table shows. The rules are the same.
    lesson: tuple[Topic, ...] | None = None

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        cast = [character.id for character in self.cast]
        stages = [stage.id for stage in self.stages]
        situation = [aspect.id for aspect in self.aspects]
        require_unique("characters", cast)
        require_unique("stages", stages)
        require_unique("aspects", situation)
        require_known("character", [s.by for s in self.stages] + [c.who for c in self.compels], cast)
        require_known("stage", (aspect.stage for aspect in self.aspects), stages)
        require_known(
            "stage", (one for ending in self.endings for one in ending.done + ending.failed), stages
        )
        require_known("situation aspect", (stage.removes for stage in self.stages), situation)
        sheets = [aspect.id for character in self.cast for aspect in aspects_of(character)]
        require_known("aspect", (compel.aspect for compel in self.compels), situation + sheets)
        stunts = (stunt.id for character in self.cast for stunt in character.stunts)
        require_known("stunt", (one for stage in self.stages for one in stage.stunts), stunts)
        return self

    def start(self) -> State:
        situation = (
            Aspect(id=one.id, name=one.name, free=one.free) for one in self.aspects if not one.hidden
        )
        return State(
            cast=self.cast,
            tasks=tuple(Task(stage=stage) for stage in self.stages),
            aspects=(*situation, *(aspect for character in self.cast for aspect in aspects_of(character))),
            undiscovered=tuple(aspect for aspect in self.aspects if aspect.hidden),
            points={character.id: character.starting_points for character in self.cast},
            gm_points=gm_pool(len(self.cast)),
        )

    def play(self, state: State, move: ChallengeMove) -> Played:
        return referee.play(state, move)
