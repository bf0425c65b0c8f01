"""A guess at the odds of an overcome."""

from rpgcore.fate.dice import THROWS
from rpgcore.fate.odds import overcome_odds, tie_or_better
from widgets.fate.pieces import outcome_odds, rating
from widgets.parts.guess import GuessView
from widgets.runtime.markup import Child
from widgets.runtime.view import Context
from widgets.runtime.wording import percent, signed


class OddsGuessView(GuessView):
    def __init__(self, context: Context, bonus: int, difficulty: int) -> None:
        self.bonus, self.difficulty = bonus, difficulty
        super().__init__(context, tie_or_better(bonus, difficulty), (20, 40, 50, 60, 80))

    def question(self) -> str:
        w = self.w
        return w("guess.question", bonus=signed(self.bonus), difficulty=rating(self.difficulty, w))

    def answer(self) -> tuple[str, Child]:
        w, chance = self.w, self.chance
        said = w("guess.answer", ways=int(chance * THROWS), throws=THROWS, chance=percent(chance))
        return said, outcome_odds(overcome_odds(self.bonus, self.difficulty), w)

    @property
    def memory_name(self) -> str:
        return f"guess:{self.bonus}:{self.difficulty}"
