"""The conflict table. `conflict_view` holds the reader's choices, and the other modules draw it."""
