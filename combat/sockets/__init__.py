"""The socket that keeps a table up to date."""
