"""What a viewer may look up before acting. A client shows these, and needs no rule of its own."""
