"""What helps a caster to choose a spell and its strength."""
