"""The book: its chapters, example scenes, page template and command."""

from book.examples import every_example, example
from book.learning import exercises_for, first_game, lookup

__all__ = ["every_example", "example", "exercises_for", "first_game", "lookup"]
