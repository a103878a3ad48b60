"""What the games' controls share. Controls hold a selection, turn actions and taps into moves, and build the scene."""
