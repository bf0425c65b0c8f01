"""A plain overcome as it is stored."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.dice import Handful
from rpgcore.display import Rows, brief
from rpgcore.fate.dice import BLANKS, handfuls_for
from rpgcore.fate.overcome import referee
from rpgcore.fate.overcome.moves import Attempt, OvercomeMove, PayDearly
from rpgcore.fate.overcome.state import Obstacle, State
from rpgcore.flaws import require_unique
from rpgcore.rules import IllegalMove, Rule
from rpgcore.scene import Scene
from rpgcore.text import Text


class PlainOvercome(Scene[State, OvercomeMove]):
    kind: Literal["overcome"] = "overcome"
    obstacles: tuple[Obstacle, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _obstacles_differ(self) -> Self:
        require_unique(self, "obstacles")
        return self

    def obstacle(self, obstacle_id: str) -> Obstacle:
        for obstacle in self.obstacles:
            if obstacle.id == obstacle_id:
                return obstacle
        raise IllegalMove("unknown", Rule.OVERCOME_PLAIN, id=obstacle_id)

    def start(self) -> State:
        return State(untried=tuple(one.id for one in self.obstacles))

    def plan(self, obstacle_id: str) -> Attempt:
        """The attempt at an obstacle with the scene's own numbers, waiting for its dice."""
        one = self.obstacle(obstacle_id)
        return Attempt(obstacle=one.id, bonus=one.bonus, difficulty=one.difficulty, faces=BLANKS)

    def candidates(self, state: State, text: Text) -> list[OvercomeMove]:
        return [*(self.plan(one.id) for one in self.obstacles), PayDearly()]

    def handfuls(self, state: State, move: OvercomeMove) -> list[Handful]:
        return handfuls_for(move)

    def play(self, state: State, move: OvercomeMove) -> referee.Played:
        if isinstance(move, PayDearly):
            return referee.pay_dearly(state)
        return referee.attempt(state, move, self.obstacle(move.obstacle))

    def standings(self, state: State) -> Rows:
        return [(brief(one.name), "to do" if one.id in state.untried else "tried") for one in self.obstacles]
