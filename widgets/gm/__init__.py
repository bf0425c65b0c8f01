"""The GM's table: building, rehearsing, keeping and sending scenes."""
