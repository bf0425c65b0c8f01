"""What an Action writes in its log. The last one is also the state of the scene."""

from rpgcore.lornan.actions.moves import Attempt
from rpgcore.lornan.actions.tasks import Task, beats
from rpgcore.lornan.characters import Element, Intent
from rpgcore.rules import Event
from rpgcore.text import Text


class Acted(Event):
    attempt: Attempt
    who: Text
    task: Task
    intent: Intent
    element: Element
    bonus: int

    @property
    def total(self) -> int:
        return self.attempt.face + self.bonus

    @property
    def succeeded(self) -> bool:
        return beats(self.total, self.attempt.target)
