"""Practice: drills, today's deal and progress."""
