"""The cards at the bottom of the screen."""

from collections.abc import Sequence

from cardtable.core.cards import Card
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import draw_back, draw_face
from cardtable.ui.games.board import CardSize
from cardtable.ui.games.hand import PICK_KEYS
from cardtable.ui.table.scene import Scene


def draw_hand(canvas: Canvas, area: Area, scene: Scene, size: CardSize) -> None:
    """A row of cards is two higher than a card: one to rise into, and one for its key."""
    board, palette = scene.board, canvas.palette
    canvas.spot("hand", area)
    if scene.view.seat is None:
        opened = scene.open_hands[scene.near] if scene.open_hands else ()
        _draw_unpickable(canvas, area, [(card, "") for card in opened] or [(None, "")] * board.backs(scene.near), size)
    elif not board.hand.cards:
        _draw_unpickable(canvas, area, board.kept(), size)
    raised = board.raised()
    for place, at in enumerate(_places(area, len(board.hand.cards), size)):
        canvas.spot(("card", place), at.inset(0, -1))
        lift = place in raised
        draw_face(canvas, at._replace(y=at.y - lift), board.hand.cards[place], marked=lift)
        tag, key = board.tag(place), PICK_KEYS[place % len(PICK_KEYS)]
        words = f"{key} {tag}" if tag else f" {key} "
        ink = palette.lit if place == board.hand.cursor else palette.bright if tag else palette.quiet
        canvas.write(at.rows(size.height), [(words, ink)], "centre")
    if scene.banner:
        _draw_banner(canvas, area, scene.banner)


def _places(area: Area, count: int, size: CardSize) -> list[Area]:
    step, each = size.width + 1, size.height + 2
    rows = min(max(area.height // each, 1), -(-count * step // (area.width + 1)))
    places: list[Area] = []
    for row in range(rows):
        here = -(-(count - len(places)) // (rows - row))
        line = area.middle(here * step - 1, rows * each).rows(row * each + 1, size.height)
        places += [line.columns(index * step, size.width) for index in range(here)]
    return places


def _draw_unpickable(canvas: Canvas, area: Area, cards: Sequence[tuple[Card | None, str]], size: CardSize) -> None:
    for (card, label), at in zip(cards, _places(area, len(cards), size), strict=True):
        if card is None:
            draw_back(canvas, at)
        else:
            draw_face(canvas, at, card)
        canvas.write(at.rows(size.height), [(label, canvas.palette.quiet)], "centre")


def _draw_banner(canvas: Canvas, area: Area, lines: Sequence[str]) -> None:
    palette = canvas.palette
    box = area.middle(42, 4)
    canvas.fill(box, palette.bar)
    canvas.frame(box, palette.bright)
    for skip, (text, ink) in enumerate(zip(lines, (palette.bright, palette.plain), strict=False), 1):
        canvas.write(box.inset(1).rows(skip), [(text, ink)], "centre")
    canvas.spot("banner", box)
