"""The web edition: its build, and the part of it that runs in the reader's browser."""
