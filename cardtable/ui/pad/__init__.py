"""The score pad's screens."""
