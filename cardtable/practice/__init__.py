"""Getting better at the games: replays, reviews, drills, progress, and bots against bots."""
