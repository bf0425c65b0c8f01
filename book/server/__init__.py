"""Serves the book with Voilà, and looks after its kernels."""
