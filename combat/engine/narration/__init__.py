"""What the features share in telling their events. `viewing.cards` puts the result together."""
