"""Fights played by the thousand, with nobody at the table. See docs/internals.md."""
