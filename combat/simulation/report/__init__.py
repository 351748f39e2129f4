"""What came of the fights: their tallies, the report, and one of them to watch."""
