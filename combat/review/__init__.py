"""Looking back: replays, statistics, search and recaps, all from what one viewer may see."""
