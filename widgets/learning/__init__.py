"""Exercises, the guided game, and the reference."""
