"""What each trait and condition does, as data, and how a sheet's words lead to it."""
