"""A match with people at it: seats, bots' turns, pauses, saves and history."""
