"""Pages that several others open: rules, options and settings."""
