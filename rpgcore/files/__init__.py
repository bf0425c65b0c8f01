"""Scenes and characters as they are stored: files, links, browser saves and imports."""
