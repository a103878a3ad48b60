"""Drawing cards and text into cells. Nothing here knows a rule or a widget."""
