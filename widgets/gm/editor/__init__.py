"""The editor, for scenes and for characters."""
