"""The first screen, and the pages that only it leads to."""
