"""Lornan's draft rules for Actions and Conflicts."""

from rpgcore.lornan.asking import conflict_odds, settle
from rpgcore.lornan.passages import Block

__all__ = ["Block", "conflict_odds", "settle"]
