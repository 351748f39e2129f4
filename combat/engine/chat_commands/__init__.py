"""Reads a line from the chat box as one of the other commands. Nothing here rolls or logs."""
