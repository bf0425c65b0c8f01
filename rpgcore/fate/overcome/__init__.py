"""The simplest scene: one overcome against a difficulty, as often as you like."""
