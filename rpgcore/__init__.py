"""The rules of the book's games, with no user interface."""

from rpgcore import fate

__all__ = ["fate"]
