"""Exercises and the guided game: data that the rules mark."""
