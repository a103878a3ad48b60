"""How the expert and the coach weigh a turn. Start at `weighing.py`."""
