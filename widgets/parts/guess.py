"""Asks for a guess before showing the odds."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction

from rpgcore.sampling import nearest_percentage
from widgets.parts.controls import choice
from widgets.runtime.markup import Child, el
from widgets.runtime.view import Context, View


@dataclass(frozen=True)
class Draft:
    guess: int | None = None


class GuessView(View[Draft]):
    def __init__(self, context: Context, chance: Fraction, percentages: tuple[int, ...]) -> None:
        super().__init__(context, Draft())
        self.chance, self.percentages = chance, percentages

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def answer(self) -> tuple[str, Child]:
        """In a sentence, and as a picture."""

    def draw(self) -> Child:
        options = ((guess, f"{guess}%") for guess in self.percentages)
        return el(
            "div.sheet.stack",
            el("h3.label", self.w("guess.title")),
            choice(
                "guess",
                self.question(),
                options,
                self.draft.guess,
                lambda one: self.choose(Draft(one)),
                style="question",
            ),
            el("div.stack.answer", self._marked(), aria_live="polite"),
        )

    def _marked(self) -> Child:
        if self.draft.guess is None:
            return None
        nearest = nearest_percentage(self.chance, self.percentages)
        mark = "right" if self.draft.guess == nearest else "higher" if self.draft.guess < nearest else "lower"
        sentence, picture = self.answer()
        return el("p", el("b", self.w(f"guess.{mark}")), " ", sentence), picture
