"""UnderTen, Underdog and Phase 10. The names exported here are the public API; see docs/api.md."""

from cardtable.core.match import IllegalMove
from cardtable.games import make_bot, new_match

__all__ = ["IllegalMove", "make_bot", "new_match"]
