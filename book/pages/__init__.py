"""Turns a notebook into a page of the book. Nothing here knows of a request or a kernel."""
