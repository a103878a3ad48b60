"""The screen at which a match is played, whatever the game."""
