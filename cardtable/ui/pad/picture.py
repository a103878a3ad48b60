"""The pad above the line that is typed in: the sheet, the news, then the round or the result."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.pad.scorer import Scorer
from cardtable.core.phrases import named, who
from cardtable.pad.draft import Draft
from cardtable.pad.pad import Pad
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.lines import Line, cells, cut, wrap
from cardtable.ui.pad.round import draw_round, round_height
from cardtable.ui.pad.sheet import FRAME, draw_sheet, entry_words

WIDEST = 84


def draw_pad(canvas: Canvas, pad: Pad, draft: Draft | None, marked: int | None, *, active: bool, narrow: bool) -> None:
    """`draft` is the round on show, which is `active` while it is typed in. `marked` is an entry on the sheet."""
    palette = canvas.palette
    area = canvas.area.inset(1).middle(WIDEST, canvas.area.height)
    below = 1 + (round_height(draft, stacked=narrow) if draft else 1 if marked is not None else len(pad.players) + 1)
    said = _news(pad, draft, marked, area.width * (2 + narrow) * 3 // 4)
    news: Line = [(f"{pad.trouble} " * bool(pad.trouble), palette.alarmed), (said, palette.plain)]
    below += 1  # parts the round from the line that is typed in
    spare = area.height - below - FRAME
    told = min(max(len(wrap(news, area.width)), 2 + narrow), spare - 1)
    gap = int(area.height > 24 and not narrow)
    paper = area.rows(gap, area.height - below - told - 2 * gap)
    draw_sheet(canvas, canvas.area.inset(not narrow).rows(paper.y, paper.height), pad, marked)
    canvas.paragraph(area.rows(paper.bottom + gap, told), news, "centre")
    area = area.rows(area.height - below)
    if draft:
        correcting = "Correcting: " * (active and draft.index is not None)
        counter = _turns(pad, canvas, narrow=narrow) if pad.now.turns and draft.index is None else []
        room = area.width - canvas.write(area, counter, "right").width - bool(counter)
        heading = fitted(correcting + draft.before.heading(), pad.players, room)
        canvas.write(area.columns(0, room), [(heading, palette.bright)])
        draw_round(canvas, area.rows(1), draft, stacked=narrow, active=active)
    elif marked is None:
        _draw_result(canvas, area, pad.now)


def fitted(sentence: str, names: Sequence[str], room: int) -> str:
    """Fill in the names. Long ones give way before the end of the sentence does."""
    whole = named(sentence, names)
    return whole if len(cells(whole)) <= room else named(sentence, [cut(name, 9) for name in names])


def _news(pad: Pad, draft: Draft | None, marked: int | None, room: int) -> str:
    if marked is None and pad.now.turns and not pad.steps:
        counting = f"To count the turns, press Space each time play comes back to {who(pad.now.order[0])}."
        return fitted(counting, pad.players, room)
    if marked is None:
        return f"Exported to {pad.exported}" if pad.exported else fitted(pad.news, pad.players, room)
    if draft:
        return fitted(draft.after.news if draft.after else "", pad.players, room)
    step = pad.steps[marked]
    if step.counts:
        return f"Strike out “{entry_words(step)}” to take it back."
    return "Since a correction, this has no place in the match. It is kept in case you change that again."


def _turns(pad: Pad, canvas: Canvas, *, narrow: bool) -> Line:
    palette, turns = canvas.palette, pad.now.turns
    if pad.turn > turns:
        return [(f"{turns} turns: show hands!", palette.alarmed)]
    words = (f"turn {pad.turn} of {turns}", palette.alarmed if pad.turn == turns else palette.strong)
    return (
        [words]
        if narrow
        else [("●" * pad.turn, palette.bright), ("○" * (turns - pad.turn) + " ", palette.quiet), words]
    )


def _draw_result(canvas: Canvas, area: Area, now: Scorer[Any]) -> None:
    palette = canvas.palette
    verdict = fitted(f"{now.names(now.winners, 'wins', 'share')} the match!", now.players, area.width - 6)
    if len(cells(verdict)) > area.width - 6:
        verdict = f"{len(now.winners)} players share the match!"
    canvas.write(area, [(f" ★ {verdict} ★ ", palette.lit)], "centre")
    wide = max([len(cells(name)) for name in now.players])
    area = area.middle(min(wide, 26) + 19, area.height)
    places = now.places
    for skip, seat in enumerate(sorted(range(len(places)), key=places.__getitem__), 2):
        row, ink = area.rows(skip), palette.bright if seat in now.winners else palette.plain
        canvas.write(row.columns(0, row.width - 16), [(f"{places[seat]}  {now.players[seat]}", ink)])
        canvas.write(row.columns(row.width - 15, 5), [(str(now.scores[seat]) * now.counts_points, ink)], "right")
        status = "left" if seat in now.left else now.status(seat).text
        canvas.write(row.columns(row.width - 8), [(status, palette.quiet)])
