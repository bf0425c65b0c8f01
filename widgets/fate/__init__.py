"""Widgets for Fate Accelerated."""
