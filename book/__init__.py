"""The book: its chapters, example scenes, page template and command."""

from book.examples import example

__all__ = ["example"]
