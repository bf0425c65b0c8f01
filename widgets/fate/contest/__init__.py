"""The contest scoreboard."""
