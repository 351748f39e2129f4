"""What every feature is made of: commands, events and steps, and the state that they change."""
