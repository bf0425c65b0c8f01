"""How any view is drawn and answered. Nothing here knows a game, or Jupyter."""
