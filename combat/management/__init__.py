"""What the `fleshwound` command does to a campaign's log."""
