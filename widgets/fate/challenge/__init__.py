"""The challenge table. `challenge_view` holds the reader's choices, and the other modules draw it."""
