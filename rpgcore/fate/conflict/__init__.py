"""A conflict: turns, zones and harm, until one side alone can act."""
