"""Fate Accelerated."""

from rpgcore.fate.actions import Outcome, outcome
from rpgcore.fate.contest.scoring import contest_odds, score_exchange
from rpgcore.fate.harm import ways_to_absorb
from rpgcore.fate.odds import overcome_odds

__all__ = ["Outcome", "contest_odds", "outcome", "overcome_odds", "score_exchange", "ways_to_absorb"]
