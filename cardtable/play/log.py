"""What has happened in this round, a turn to a line, with the chat among it."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from cardtable.core.controls.base import Controls
from cardtable.core.phrases import shown, who
from cardtable.core.scene import Span, Text, Tone
from cardtable.core.text import times
from cardtable.core.view import Event
from cardtable.table.messages import Chat


def log_lines(
    controls: Controls[Any], chats: Sequence[Chat] = (), by_bot: Collection[int] = (), *, whole: bool = False
) -> tuple[Text, ...]:
    """Made afresh from the view, so a private line goes when its hand is covered.

    Unless the `whole` log is wanted, it is short and does not repeat the cards that lie on the table.
    """
    view, most = controls.view, 1000 if whole else 30
    drew = next((event for event in reversed(view.events) if event.kind in ("draw", "take")), None)
    turns: list[tuple[Event, str, list[str]]] = []  # the last event, who did it, and what they did
    doer = None
    for event in view.events[-2 * most :]:
        log_line = controls.game.words.event(view, event)
        # Only the latest deed is told in full, and not if that would be a row of cards, or one more of the same.
        again = bool(turns) and turns[-1][0].kind == event.kind and turns[-1][0].seat == event.seat
        news = event is view.events[-1] and len(event.cards) < 2 and not again
        did = log_line.did if whole or news else log_line.briefly or log_line.did
        if controls.drawn and event.kind == "draw" and event is drew:
            did = f"drew {shown([controls.drawn])}"
        if not did:
            continue
        before, doer = doer, None if log_line.doer is None else (log_line.doer, event.number in by_bot)
        if doer is None:
            turns.append((event, "", [did]))
        elif doer == before:
            turns[-1] = (event, turns[-1][1], [*turns[-1][2], did])
        else:
            turns.append((event, f"A bot played for {who(doer[0])}: " if doer[1] else f"{who(doer[0])} ", [did]))
    # What came after your own last finished turn is new to you.
    mine = [
        event.number for event, *_ in turns[:-1] if event.seat == view.seat is not None and event.number not in by_bot
    ]
    seen = mine[-1] if mine else -1
    lines: list[tuple[float, Text]] = [
        (event.number, controls.text(name + _joined(deeds), Tone.QUIET if event.number <= seen else Tone.PLAIN))
        for event, name, deeds in turns
    ]
    for chat in chats[-most:]:
        speaker = Span(f"{chat.name}: " if chat.name else "", Tone.BRIGHT)
        lines.append((chat.after + 0.5, (speaker, Span(chat.text, Tone.GOOD))))
    return tuple([line for _, line in sorted(lines, key=lambda each: each[0])])


def _joined(deeds: Sequence[str]) -> str:
    """`drew, hit 3 times, discarded {R5}`"""
    runs = [(deed, len(list(same))) for deed, same in groupby(deeds)]
    return ", ".join([deed if count == 1 else f"{deed} {times(count)}" for deed, count in runs])
