"""Plays a scenario through the same engine as the table."""
