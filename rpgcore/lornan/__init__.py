"""Lornan's draft rules for Actions and Conflicts."""

from rpgcore.lornan.passages import Block
from rpgcore.lornan.public import conflict_odds, settle

__all__ = ["Block", "conflict_odds", "settle"]
