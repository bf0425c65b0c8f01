"""The book: its chapters, example scenes, page template and command."""

from book.examples import every_example, example

__all__ = ["every_example", "example"]
