"""The seam between a table and whoever sits at it: updates come down and moves go up."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from msgspec.structs import replace

from cardtable.core.moves import Move
from cardtable.core.text import name_key
from cardtable.table.commands import Command, Drop, FromGuest, Rename
from cardtable.table.messages import Chat, Connection, LinkStatus, Refusal, State, TableInfo, Update

Listener = Callable[[Update], None]

RECENT_CHATS = 50
_HOST_ONLY = "Only the host can do that."


def not_in_charge(info: TableInfo | None) -> str:
    return f"Only {info.leader}, who is in charge, can do that." if info and info.leader else _HOST_ONLY


class Seat(ABC):
    """One player's, or one spectator's, link to a table in this process or across a network.

    Nothing here waits. The refusal of a move comes back as an update, like everything else.
    """

    def __init__(self) -> None:
        self.in_charge = False  # the table takes its commands
        self.guest = False  # it is held on another device than the table's
        self.info: TableInfo | None = None
        self.state: State | None = None  # None until the match in `info` is dealt
        self.chats: list[Chat] = []  # the recent remarks, oldest first, with those from before this seat came
        self.connection = Connection(LinkStatus.UP)
        self._listeners: list[Listener] = []

    @property
    def owner(self) -> str:
        """Who plays from here. Empty for a spectator, and at a host too old to say."""
        return ""

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Call `listener` with every later update. Returns the function that stops it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def receive(self, update: Update) -> None:
        if isinstance(update, TableInfo):
            if self.info and (self.info.match, self.info.game) != (update.match, update.game):
                self.state = None
                self.chats = [replace(chat, after=0) for chat in self.chats]
            self.info = update
        elif isinstance(update, State):
            self.state = update
        elif isinstance(update, Chat):
            self.chats = [*self.chats, update][-RECENT_CHATS:]
        elif isinstance(update, Connection):
            self.connection = update
        for listener in self._listeners.copy():
            listener(update)

    def is_own_affair(self, command: Command) -> bool:
        """Anybody may put their own name right, or leave for good."""
        return (
            bool(self.owner) and isinstance(command, Rename | Drop) and name_key(command.name) == name_key(self.owner)
        )

    def check_may(self, command: Command) -> None:
        """Raises ValueError unless the table takes this command from this seat."""
        if self.is_own_affair(command):
            return
        if not self.in_charge:
            raise ValueError(not_in_charge(self.info))
        if self.guest and not isinstance(command, FromGuest):
            raise ValueError(_HOST_ONLY)

    def command(self, command: Command) -> None:
        """Raises ValueError, saying why, if it is refused at once."""
        raise ValueError(_HOST_ONLY)

    def undo(self) -> None:
        """Take back this seat's last move."""
        self.receive(Refusal("illegal-move", "This table cannot take a move back."))

    @abstractmethod
    def move(self, move: Move | str, *, hinted: bool = False) -> None:
        """Answer the newest state."""

    @abstractmethod
    def ready(self) -> None:
        """Dismiss a round's result."""

    @abstractmethod
    def chat(self, text: str) -> None: ...

    @abstractmethod
    def take_back(self) -> None:
        """Play on in place of the bot that minds this seat."""

    @abstractmethod
    def close(self) -> None: ...
