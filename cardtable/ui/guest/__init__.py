"""The process that draws one browser guest's screens. The gateway starts it."""
