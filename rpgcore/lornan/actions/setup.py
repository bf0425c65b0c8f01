"""A set of Actions as it is stored."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rpgcore.dice import Handful
from rpgcore.display import Rows, brief
from rpgcore.flaws import ids, require_known, require_unique
from rpgcore.lornan.actions import referee
from rpgcore.lornan.actions.moves import Attempt
from rpgcore.lornan.actions.state import State
from rpgcore.lornan.actions.tasks import Task
from rpgcore.lornan.characters import Character
from rpgcore.lornan.dice import handful
from rpgcore.lornan.variants import Reading
from rpgcore.rules import Event, IllegalMove, Rule
from rpgcore.scene import Scene
from rpgcore.text import Text


class Actions(Scene[State, Attempt]):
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

    def start(self) -> State:
        return State(untried=tuple(one.id for one in self.tasks))

    def candidates(self, state: State, text: Text) -> list[Attempt]:
        return [
            self.plan(task, Reading()).but(intent=intent.id, element=element.id)
            for task in self.tasks
            for intent in self.character.intents
            for element in intent.elements
        ]

    def handfuls(self, state: State, move: Attempt) -> list[Handful]:
        return [handful(1, move.reading.die)]

    def play(self, state: State, move: Attempt) -> tuple[State, tuple[Event, ...]]:
        return referee.play(state, move, self.character, self.task(move.task))

    def standings(self, state: State) -> Rows:
        return [(brief(one.name), "to do" if one.id in state.untried else "tried") for one in self.tasks]
