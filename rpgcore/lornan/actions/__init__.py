"""Actions: one die and a bonus against a target, as often as you like."""
