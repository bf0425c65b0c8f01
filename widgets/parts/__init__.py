"""What the tables of both games share: controls, charts, the log, the toolbar and the autosave."""
