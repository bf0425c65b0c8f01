"""Asks for a guess before showing the odds."""

from fractions import Fraction

from widgets.hosts.jupyter import Widget
from widgets.parts.controls import choice
from widgets.runtime.markup import Child, el


class Guess(Widget):
    def __init__(self, language: str, chance: Fraction, percentages: tuple[int, ...]) -> None:
        self.chance, self.percentages = chance, percentages
        self.guess: int | None = None
        super().__init__(language)

    def question(self) -> str:
        raise NotImplementedError

    def answer(self) -> tuple[str, Child]:
        """In a sentence, and as a picture."""
        raise NotImplementedError

    def view(self) -> Child:
        options = ((guess, f"{guess}%") for guess in self.percentages)
        return el(
            "div.sheet.stack",
            el("h3.label", self.w("guess.title")),
            choice("guess", self.question(), options, self.guess, self.setter("guess"), style="question"),
            el("div.stack.answer", self._marked(), aria_live="polite"),
        )

    def _marked(self) -> Child:
        if self.guess is None:
            return None
        nearest = min(self.percentages, key=lambda guess: abs(Fraction(guess, 100) - self.chance))
        mark = "right" if self.guess == nearest else "higher" if self.guess < nearest else "lower"
        sentence, picture = self.answer()
        return el("p", el("b", self.w(f"guess.{mark}")), " ", sentence), picture
