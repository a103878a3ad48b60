"""A LAN table's seats, watchers and rules, in words."""

from cardtable.core.text import listed, plural
from cardtable.net.guest import Guest
from cardtable.play.lobby import seat_status, seated
from cardtable.table.messages import SeatInfo, TableInfo
from cardtable.ui.drawing.lines import cut, ljust

NAME_CELLS = 18


def table_label(code: str) -> str:
    return f"Table {code}" if code else "Open table"


def seat_line(number: int, seat: SeatInfo, *, at_keyboard: bool = False, leader: str = "") -> str:
    doing = seat_status(seat, leader, at_keyboard=at_keyboard)
    return f"{number}  {_padded(seat.name)}{doing}"


def company(info: TableInfo) -> str:
    seats = seated(info)
    lines = [seat_line(number, seat, leader=info.leader) for number, seat in enumerate(seats, 1)]
    if free := len(info.seats) - len(seats):
        lines.append(f"+  {plural(free, 'seat')} free")
    if watchers := list(info.watchers):
        named = watchers if len(watchers) <= 3 else [*watchers[:2], f"{len(watchers) - 2} more"]
        lines.append(f"·  Watching: {listed(named)}")
    return "\n".join(lines)


def watcher_line(watcher: Guest) -> str:
    return f"·  {_padded(watcher.name)}{'would like a seat' if watcher.asked_as else 'watching'}"


def _padded(name: str) -> str:
    return ljust(cut(name, NAME_CELLS - 1), NAME_CELLS)
