"""A sheet's spells as they are played: their columns, their energy, and what they do."""
