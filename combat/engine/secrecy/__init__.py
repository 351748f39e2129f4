"""Who may know what: of a character, of the map, and of an event."""
