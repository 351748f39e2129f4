"""The character sheet: what it holds, and how one is made and merged."""
