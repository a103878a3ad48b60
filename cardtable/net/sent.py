"""A table and a state as they go over the wire, where a player's name has at most 16 code points.

Earlier guests drop a table with a longer one. So it is shortened, and sent whole in a field that they ignore.
"""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import astuple, replace

from cardtable.core.text import NAME_LENGTH, name_key, shorten
from cardtable.table.messages import Chat, State, TableInfo


class SentTable(TableInfo, frozen=True, tag="table"):
    full_names: tuple[str, ...] = ()  # by seat, if any name was shortened
    chats: tuple[Chat, ...] = ()  # the recent remarks, in a connection's first table
    in_charge: bool = False  # the table takes commands from this connection
    owner: str = ""  # the player whose connection it is

    @property
    def table(self) -> TableInfo:
        return TableInfo(*astuple(self)[: len(TableInfo.__struct_fields__)])


def sent_table(info: TableInfo, chats: Sequence[Chat] = (), *, in_charge: bool = False, owner: str = "") -> SentTable:
    names = tuple(seat.name for seat in info.seats)
    short = short_names(names)
    seats = tuple(replace(seat, name=name) for seat, name in zip(info.seats, short, strict=True))
    table = SentTable(*astuple(info))
    return replace(
        table,
        seats=seats,
        full_names=() if short == names else names,
        chats=tuple(chats),
        in_charge=in_charge,
        owner=owner,
    )


def sent_state(state: State) -> State:
    short = short_names(state.view.players)
    return state if short == state.view.players else replace(state, view=replace(state.view, players=short))


def short_names(names: Sequence[str]) -> tuple[str, ...]:
    """Names that fit stay as they are, and all still differ."""
    short = list(names)
    for seat, name in enumerate(names):
        if len(name) > NAME_LENGTH:
            taken = set(map(name_key, short))
            forms = (
                f"{shorten(name, NAME_LENGTH - 2)}{number}" if number > 1 else shorten(name) for number in count(1)
            )
            short[seat] = next(form for form in forms if name_key(form) not in taken)
    return tuple(short)
