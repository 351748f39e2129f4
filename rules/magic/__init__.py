"""Casting a spell, and reading its columns."""
