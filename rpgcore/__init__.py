"""The rules of the book's games, with no user interface."""

from rpgcore import fate, lornan

__all__ = ["fate", "lornan"]
