"""Puts things into the reader's language, from the catalogues in `words/`."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

from rpgcore.phrases import Phrases
from rpgcore.text import Text

WORDS = Path(__file__).parent.parent / "words"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that isn't one."""
    rounded = round(chance * 100)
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
        figure = f"{float(chance) * 100:.1f}"
        if not error and chance in (0, 1):
            figure = figure.removesuffix(".0")
        elif not error:
            figure = {"0.0": "<0.1", "100.0": ">99.9"}.get(figure, figure)
        margin = f"\N{NO-BREAK SPACE}±{max(error * 100, 0.1):.1f}" if error else ""
        return f"{figure}%{margin}".replace(".", self("controls.point"))

    def listing(self, texts: Iterable[Text]) -> str:
        *first, last = map(self.text, texts)
        return self("controls.and", first=", ".join(first), last=last) if first else last

    def kept_translated(self, typed: str, offered: Text | None) -> Text:
        """A suggestion accepted as it stands goes on following the reader's language."""
        return offered if offered is not None and typed == self.text(offered) else typed
