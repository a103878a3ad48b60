"""The screens around a match: the menu, setup, settings, help and the score sheet."""
