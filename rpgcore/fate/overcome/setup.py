"""A plain overcome as it is stored."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.fate.actions import Aim, Effect
from rpgcore.fate.dice import BLANKS
from rpgcore.fate.overcome.moves import Attempt, OvercomeMove, PayDearly
from rpgcore.fate.overcome.state import Obstacle, Result, can_pay
from rpgcore.fate.rolls import Roll, Rolled, Settled
from rpgcore.flaws import require_unique
from rpgcore.rules import Event, IllegalMove, Rule
from rpgcore.scene import Scene
from rpgcore.text import Text


class PlainOvercome(Scene[Result | None, OvercomeMove]):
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

    def start(self) -> None:
        return None

    def candidates(self, state: Result | None, text: Text) -> list[OvercomeMove]:
        attempts = (
            Attempt(obstacle=one.id, bonus=one.bonus, difficulty=one.difficulty, faces=BLANKS)
            for one in self.obstacles
        )
        return [*attempts, PayDearly()]

    def play(self, state: Result | None, move: OvercomeMove) -> tuple[Result, tuple[Event, ...]]:
        if isinstance(move, PayDearly):
            if state is None or not can_pay(state):
                raise IllegalMove("other_outcome", Rule.OVERCOME_OUTCOMES)
            result = state.but(effect=Effect.SERIOUS_COST)
            return result, (_settled(result),)
        obstacle = self.obstacle(move.obstacle)
        roll = Roll(aim=Aim.OVERCOME, faces=move.faces, rating=move.bonus, difficulty=move.difficulty)
        result = Result(obstacle=obstacle, roll=roll, effect=roll.effects[0])
        rolled = Rolled(rules=(Rule.OVERCOME_PLAIN, Rule.SHIFTS), who=None, task=obstacle.name, roll=roll)
        return result, (rolled, _settled(result))


def _settled(result: Result) -> Settled:
    return Settled(
        rules=(Rule.OVERCOME_OUTCOMES,),
        task_id=result.obstacle.id,
        task=result.obstacle.name,
        roll=result.roll,
        effect=result.effect,
        text=None,
    )
