"""A contest: exchanges of overcome rolls, until someone has three victories."""
