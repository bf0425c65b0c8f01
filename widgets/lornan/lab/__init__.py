"""The lab for the unfinished rules."""
