"""How far off a sampled figure may be, and which guess is nearest to a chance."""

from collections.abc import Iterable
from fractions import Fraction
from math import sqrt

# Standard errors either side of a figure, which hold the true one 19 times in 20.
CONFIDENCE = 1.96


def margin_of_error(share: Fraction, samples: int) -> float:
    """Wide enough to cover the Agresti-Coull interval, which lies nearer to a half than the share does."""
    padded = samples + CONFIDENCE**2
    centre = (share * samples + CONFIDENCE**2 / 2) / padded
    return abs(centre - share) + CONFIDENCE * sqrt(centre * (1 - centre) / padded)


def nearest_percentage(chance: Fraction, percentages: Iterable[int]) -> int:
    return min(percentages, key=lambda guess: abs(Fraction(guess, 100) - chance))
