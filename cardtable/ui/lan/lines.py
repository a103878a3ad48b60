"""A LAN table's seats, watchers and rules, in words."""

from rich.cells import cell_len, set_cell_size

from cardtable.core.options import in_use
from cardtable.core.text import listed, plural
from cardtable.games import find_game
from cardtable.net.guests import Guest
from cardtable.table.messages import Presence, SeatInfo, TableInfo

NAME_CELLS = 18
TIMERS = (0, 15, 30, 60, 120)


def timer_choices(present: int) -> dict[str, str]:
    """`--timer` may have set one that is not among the usual."""
    return {str(each): f"{plural(each, 'second')} a move" if each else "off" for each in sorted({*TIMERS, present})}


def table_label(code: str) -> str:
    return f"Table {code}" if code else "Open table"


def seated(info: TableInfo) -> list[SeatInfo]:
    return [seat for seat in info.seats if seat.presence is not Presence.OPEN]


def seat_line(number: int, seat: SeatInfo, *, at_keyboard: bool = False) -> str:
    doing = {
        Presence.HERE: "at this keyboard" if at_keyboard else "here",
        Presence.AWAY: "away",
        Presence.BOT: "bot is minding" if seat.minded else f"{seat.level} bot",
    }
    return f"{number}  {_padded(seat.name)}{doing[seat.presence].strip()}"


def company(info: TableInfo) -> str:
    seats = seated(info)
    lines = [seat_line(number, seat) for number, seat in enumerate(seats, 1)]
    if free := len(info.seats) - len(seats):
        lines.append(f"+  {plural(free, 'seat')} free")
    if watchers := list(info.watchers):
        named = watchers if len(watchers) <= 3 else [*watchers[:2], f"{len(watchers) - 2} more"]
        lines.append(f"·  Watching: {listed(named)}")
    return "\n".join(lines)


def watcher_line(watcher: Guest) -> str:
    return f"·  {_padded(watcher.name)}{'would like a seat' if watcher.asked_as else 'watching'}"


def rules_line(info: TableInfo) -> str:
    used = in_use(find_game(info.game).options, info.options)
    rules = [f"{option.label}: {option.words(info.options[option.name])}" for option in used]
    rules += ["Hints allowed"] * info.hints + [f"{info.timer} seconds a move"] * bool(info.timer)
    return " · ".join(rules)


def _padded(name: str) -> str:
    return (
        set_cell_size(name, NAME_CELLS) if cell_len(name) < NAME_CELLS else set_cell_size(name, NAME_CELLS - 2) + "… "
    )
