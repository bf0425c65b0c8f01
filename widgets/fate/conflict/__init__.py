"""The conflict table. `seat` holds its state; each other module draws one part of it."""
