"""Puts things into the reader's language, from the catalogues in `words/`."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor
from pathlib import Path

from rpgcore.phrases import Phrases
from rpgcore.text import Text

WORDS = Path(__file__).parent.parent / "words"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def _half_up(number: Fraction) -> int:
    """Python's `round` takes a half to the even side, which would show 12.5 as 12 but 37.5 as 38."""
    return floor(number + Fraction(1, 2))


def _tenths(share: Fraction | float) -> str:
    return f"{_half_up(Fraction(share) * 1000) / 10:.1f}"


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that isn't one."""
    rounded = _half_up(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


class Wording(Phrases):
    def __init__(self, language: str, words: Path = WORDS) -> None:
        super().__init__(language, words)

    def thousands(self, number: int) -> str:
        return f"{number:,}".replace(",", self("controls.thousands"))

    def chance(self, chance: Fraction | float, error: float = 0) -> str:
        """To a tenth of a point, and never rounded to a certainty that isn't one."""
        if not error:
            figure = _tenths(chance)
            nearly = {"0.0": "<0.1", "100.0": ">99.9"}.get(figure, figure)
            shown = f"{figure.removesuffix('.0') if chance in (0, 1) else nearly}%"
        elif error < chance < 1 - error:
            shown = f"{_tenths(chance)}%\N{NO-BREAK SPACE}±{_tenths(max(error, 0.001))}"
        else:
            # A margin on both sides would run past 0% or 100%, so the range is given instead.
            ends = (
                _tenths(end).removesuffix(".0") for end in (max(0, chance - error), min(1, chance + error))
            )
            shown = "–".join(ends) + "%"
        return shown.replace(".", self("controls.point"))

    def listing(self, texts: Iterable[Text]) -> str:
        """Of names, or of the book's own words. Aspects and titles go through `quoted_listing`."""
        first, *others = map(self.text, texts)
        if not others:
            return first
        leading = ", ".join([first, *map(self.grammar.within, others[:-1])])
        return self("controls.and", first=leading, last=others[-1])

    def quoted_listing(self, texts: Iterable[Text]) -> str:
        return self.listing(self("controls.quoted", text=one) for one in texts)

    def kept_translated(self, typed: str, offered: Text | None) -> Text:
        """A suggestion accepted as it stands goes on following the reader's language."""
        return offered if offered is not None and typed == self.as_typed(offered) else typed
