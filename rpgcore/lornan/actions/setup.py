"""A set of Actions as it is stored."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.flaws import ids, require_known, require_unique
from rpgcore.lornan.actions.events import Acted
from rpgcore.lornan.actions.moves import Attempt
from rpgcore.lornan.actions.tasks import Task
from rpgcore.lornan.characters import Character
from rpgcore.lornan.dice import require_faces
from rpgcore.lornan.pools import modifier
from rpgcore.lornan.variants import Reading
from rpgcore.rules import Event, IllegalMove, Rule
from rpgcore.scene import Scene
from rpgcore.text import Text


class Actions(Scene[Acted | None, Attempt]):
    kind: Literal["lornan-actions"] = "lornan-actions"
    character: Character
    tasks: tuple[Task, ...] = Field(min_length=1, max_length=50)

    @model_validator(mode="after")
    def _tasks_hold(self) -> Self:
        require_unique(self, "tasks")
        require_known(self, ids(self, "character.intents"), "tasks.*.intent")
        return self

    def task(self, task_id: str) -> Task:
        for task in self.tasks:
            if task.id == task_id:
                return task
        raise IllegalMove("unknown", Rule.LORNAN_ACTION, id=task_id)

    def plan(self, task: Task, reading: Reading) -> Attempt:
        """The suggested way to try a task, waiting for its die."""
        intent = next(one for one in self.character.intents if one.id == task.intent)
        element = intent.elements[0].id
        return Attempt(
            task=task.id, intent=intent.id, element=element, target=task.target, reading=reading, face=1
        )

    def start(self) -> None:
        return None

    def candidates(self, state: Acted | None, text: Text) -> list[Attempt]:
        return [self.plan(task, Reading()) for task in self.tasks]

    def play(self, state: Acted | None, move: Attempt) -> tuple[Acted, tuple[Event, ...]]:
        intent, element = self.character.related(move.intent, move.element)
        require_faces([move.face], 1, move.reading.die)
        acted = Acted(
            rules=(Rule.LORNAN_ACTION, Rule.LORNAN_ABOVE, Rule.LORNAN_MODIFIER),
            attempt=move,
            who=self.character.name,
            task=self.task(move.task),
            intent=intent,
            element=element,
            bonus=modifier(intent.rating, move.reading, move.typed),
        )
        return acted, (acted,)
