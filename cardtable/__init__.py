"""UnderTen, Underdog and Phase 10. The names exported here are the public API; see docs/api.md."""

from typing import TYPE_CHECKING, Any

from cardtable.core import bots, match
from cardtable.core.match import IllegalMove
from cardtable.core.view import View
from cardtable.games import make_bot, new_match

# A caller's annotation needs no type argument, and `isinstance` takes none.
if TYPE_CHECKING:
    Bot = bots.Bot[Any]
    Match = match.Match[Any]
else:
    Bot, Match = bots.Bot, match.Match

__all__ = ["Bot", "IllegalMove", "Match", "View", "make_bot", "new_match"]
