"""The score pad, for evenings with a real deck. It knows nothing of widgets."""
