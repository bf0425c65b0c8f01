"""A challenge as it is stored."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.moves import ChallengeMove
from rpgcore.fate.challenge.parts import MOST_STAGES, Ending, Stage, Topic
from rpgcore.fate.challenge.state import Played, State, Task
from rpgcore.fate.parts import FateScene
from rpgcore.model import Text, require_known, require_unique


class Challenge(FateScene[State, ChallengeMove]):
    kind: Literal["challenge"] = "challenge"
    stages: tuple[Stage, ...] = Field(default=(), max_length=MOST_STAGES)
    endings: tuple[Ending, ...] = ()
    # Present in a lesson: the only topics that its table shows. The rules are the same.
    lesson: tuple[Topic, ...] | None = None

    @model_validator(mode="after")
    def _stages_hold(self) -> Self:
        stages = [stage.id for stage in self.stages]
        require_unique("stages", stages)
        require_known("character", (stage.by for stage in self.stages), (one.id for one in self.cast))
        require_known("stage", (aspect.stage for aspect in self.aspects), stages)
        require_known("stage", (one for end in self.endings for one in end.done + end.failed), stages)
        require_known(
            "situation aspect", (one.removes for one in self.stages), (one.id for one in self.aspects)
        )
        self.require_stunts([one for stage in self.stages for one in stage.stunts])
        if len({character.side for character in self.cast}) > 1:
            raise ValueError("in a challenge, the whole cast is on one side")
        return self

    def start(self) -> State:
        return State.laid_out(
            self.cast, self.aspects, tasks=tuple(Task(stage=stage) for stage in self.stages)
        )

    def play(self, state: State, move: ChallengeMove) -> Played:
        return referee.play(state, move)

    def candidates(self, state: State, text: Text) -> Iterable[ChallengeMove]:
        return referee.candidates(state, text)
