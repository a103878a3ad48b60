"""Who has a place at a table."""

from collections.abc import Iterable, Sequence
from itertools import chain, count

from msgspec import Struct

from cardtable.core.standings import Standing
from cardtable.core.text import name_key

BOT_NAMES = (
    "Robo",
    "Bolt",
    "Chip",
    "Gizmo",
    "Pixel",
    "Sprocket",
    "Widget",
    "Dot",
    "Zip",
    "Cog",
    "Nib",
    "Bit",
)


class Player(Struct, eq=False):
    """A place at the table. It keeps its identity when a rematch moves everyone round."""

    name: str = ""  # empty while the place is open
    level: str = ""  # a bot's level; empty for a person
    minder: str = ""  # the level of the bot that plays for this person for now
    prompt: int = 0  # goes up with each move from this place and each undo, through resumes and rematches
    hints: bool = True  # where the table allows them
    leaving: bool = False  # for good, at the next deal; until then a bot plays
    start: Standing | None = None  # a head start, or a newcomer's own figures

    @property
    def is_person(self) -> bool:
        return bool(self.name) and not self.level

    @property
    def bot_level(self) -> str:
        """Empty unless a bot makes this place's moves."""
        return self.level or self.minder or "normal" * self.leaving


def bot_name(taken: Iterable[str]) -> str:
    keys = {name_key(name) for name in taken}
    names = chain(BOT_NAMES, (f"Bot {number}" for number in count(1)))
    return next(name for name in names if name_key(name) not in keys)


def line_up(people: Sequence[str], bots: int, level: str) -> list[Player]:
    """The people in the order given, then the bots."""
    players = [Player(name) for name in people]
    for _ in range(bots):
        players.append(Player(bot_name(player.name for player in players), level))
    return players
