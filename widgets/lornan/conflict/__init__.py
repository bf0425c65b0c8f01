"""The elision widget."""
