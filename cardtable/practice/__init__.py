"""Getting better at the games: replays, and bots against bots."""
