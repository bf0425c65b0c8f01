"""The name under which a hub's `voila.py` imports the book's settings. Hubs keep that file, so it stays."""

from book.server.configuration import configure

__all__ = ["configure"]
