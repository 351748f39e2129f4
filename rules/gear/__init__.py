"""Weapons, armor and ammunition, and what they do to a sheet."""
