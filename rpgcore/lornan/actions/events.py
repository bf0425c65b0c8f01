"""What an Action writes in its log."""

from rpgcore.display import brief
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

    def __str__(self) -> str:
        result = "success" if self.succeeded else "failure"
        sums = f"{self.attempt.face} {self.bonus:+d} = {self.total} against {self.attempt.target}"
        return f"acted: {brief(self.who)}; {brief(self.task)}; {sums}, {result}"
