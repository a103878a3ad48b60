"""What has happened in this round, a turn to a line, with the chat among it."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.phrases import shown, who
from cardtable.core.view import Event
from cardtable.table.messages import Chat
from cardtable.ui.drawing.cards import sentence
from cardtable.ui.drawing.lines import Line
from cardtable.ui.drawing.palette import Palette
from cardtable.ui.games.board import Board

# A remark, and the number of the event that it followed.
Remark = tuple[int, Chat]


def log_lines(board: Board[Any], palette: Palette, remarks: Sequence[Remark] = (), most: int = 60) -> list[Line]:
    """Made afresh from the view, so a private line goes when its hand is covered."""
    view = board.view
    events: Sequence[Event] = view.events[-most:]
    turns: list[tuple[Event, str]] = []
    for event in events:
        said = _words(board, event)
        opening = f"{who(event.seat)} "
        if turns and said.startswith(opening) and turns[-1][1].startswith(opening):
            turns[-1] = (event, f"{turns[-1][1]}, {said.removeprefix(opening)}")
        elif said:
            turns.append((event, said))
    # What came after your last finished turn is news.
    mine = [event.number for event, _ in turns[:-1] if event.seat == view.seat is not None]
    lines: list[tuple[float, Line]] = [
        (event.number, sentence(said, view, board.game.pack, palette, palette.quiet if old else palette.plain))
        for event, said in turns
        for old in [bool(mine) and event.number <= mine[-1]]
    ]
    for after, chat in remarks[-most:]:
        lines.append(
            (after + 0.5, [(f"{chat.name}: " if chat.name else "", palette.bright), (chat.text, palette.pleased)])
        )
    return [line for _, line in sorted(lines, key=lambda each: each[0])]


def _words(board: Board[Any], event: Event) -> str:
    view = board.view
    if event.kind == "draw" and board.drawn and event is _last_draw(view.events):
        return f"{who(event.seat)} drew {shown([board.drawn])}"
    said = board.game.words.event(view, event)
    return said.removesuffix(" from the deck") if event is not view.events[-1] else said


def _last_draw(events: Sequence[Event]) -> Event | None:
    return next((event for event in reversed(events) if event.kind in ("draw", "take")), None)
