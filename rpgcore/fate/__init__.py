"""Fate Accelerated."""

from rpgcore.fate.actions import Outcome, outcome
from rpgcore.fate.odds import overcome_odds

__all__ = ["Outcome", "outcome", "overcome_odds"]
