"""The exact odds of a whole attack or a blast."""
