"""Keeping a scene as a file, and sending it as a link."""
