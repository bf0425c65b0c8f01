"""The stage widget. `table` holds its state; each other module draws one part of it."""
