"""Widgets for Lornan."""
