"""Small values that commands, events, steps and the state share. The log stores these."""
