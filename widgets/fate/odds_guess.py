"""Asks for a guess before showing the odds."""

from fractions import Fraction

from rpgcore.fate.dice import THROWS
from rpgcore.fate.odds import overcome_odds, tie_or_better
from widgets.controls import choice
from widgets.fate.pieces import outcome_odds, rating
from widgets.markup import Child, el
from widgets.widget import Widget
from widgets.wording import percent, signed

GUESSES = (20, 40, 50, 60, 80)


class OddsGuess(Widget):
    def __init__(self, language: str, *, bonus: int = 2, difficulty: int = 2) -> None:
        self.bonus, self.difficulty = bonus, difficulty
        self.chance = tie_or_better(bonus, difficulty)
        self.guess: int | None = None
        super().__init__(language)

    def view(self) -> Child:
        w = self.w
        question = w("guess.question", bonus=signed(self.bonus), difficulty=rating(self.difficulty, w))
        options = ((guess, f"{guess}%") for guess in GUESSES)
        return el(
            "div.sheet.stack",
            el("h3.label", w("guess.title")),
            choice("guess", question, options, self.guess, self.setter("guess"), style="question"),
            el("div.stack.answer", self._answer(), aria_live="polite"),
        )

    def _answer(self) -> Child:
        if self.guess is None:
            return None
        w, chance = self.w, self.chance
        nearest = min(GUESSES, key=lambda guess: abs(Fraction(guess, 100) - chance))
        mark = "right" if self.guess == nearest else "higher" if self.guess < nearest else "lower"
        answer = w("guess.answer", ways=int(chance * THROWS), throws=THROWS, chance=percent(chance))
        return el("p", el("b", w(f"guess.{mark}")), " ", answer), outcome_odds(
            overcome_odds(self.bonus, self.difficulty), w
        )
