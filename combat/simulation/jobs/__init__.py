"""Getting a simulation's fights played, in chunks, by workers."""
