"""What is kept on disk: saves, settings, the history and exports."""
