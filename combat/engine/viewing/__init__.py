"""What a viewer is shown of the table as a whole."""
