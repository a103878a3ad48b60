"""Bots against bots: `matches` plays them, `workers` spreads them over the cores, and `figures` adds them up."""
