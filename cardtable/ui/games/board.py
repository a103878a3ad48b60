"""A game's part of the table screen: what lies on the felt, and how keys and clicks become moves."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from cardtable.core.cards import Card
from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.core.view import Event, View
from cardtable.table.settings import Settings
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.lines import Line
from cardtable.ui.drawing.palette import Palette
from cardtable.ui.games.hand import PICK_KEYS, HeldCards
from cardtable.ui.games.steps import Play, Step
from cardtable.ui.kit.keys import Key

V = TypeVar("V", bound=View)

# A card, or None for a back, and the spots that it flies from and to.
Trip = tuple[Card | None, Hashable, Hashable]


class CardSize(NamedTuple):
    width: int
    height: int


class Board(ABC, Generic[V]):
    """It holds a view and a selection, and no widget. Its sentences are written as in `core.phrases`.

    The layouts name these spots: `("seat", n)` and `("card", place)`. A game names its own.
    """

    most_cards: int  # in a hand
    plate_width = 15  # the least in which an opponent's cards can be shown
    laid_rows = 0  # for cards in front of a player
    middle_width = 0  # 0 leaves room for a deck and a discard pile
    suit_word = "suit"
    round_word = "round"
    key_help: Sequence[tuple[str, str]] = ()

    view: V

    def __init__(self, game: Game[V], settings: Settings, play: Play = lambda move: None) -> None:
        self.game, self.settings, self.play = game, settings, play
        self.moves: Sequence[Move] = ()
        self.actor: int | None = None  # whose moves they are
        self.step: Step | None = None
        self.pile: str | None = None  # the spot in the middle that is under the cursor
        self.by_touch = False  # a phone has no keys to speak of
        self.message = ""  # in place of the prompt, until the next key
        self.open_page: Callable[[str, Callable[[int], Sequence[Line]]], None] = lambda heading, lines: None
        self._hands: dict[int | None, HeldCards] = defaultdict(HeldCards)
        self._rounds: dict[int | None, int] = {}
        self._shown: object = None

    @property
    def hand(self) -> HeldCards:
        return self._hands[self.view.seat]

    def show(self, view: V, moves: Sequence[Move] = (), actor: int | None = None) -> None:
        self.view, self.moves, self.actor = view, moves, view.seat if actor is None else actor
        self.hand.hold(view.hand, self.drawn, fresh=self._rounds.get(view.seat) != view.round)
        self._rounds[view.seat] = view.round
        if self._shown != (shown := (view.seat, self.actor, view.round, view.hand, tuple(moves))):
            self._shown = shown
            self.release()
            self.message = ""

    def release(self) -> None:
        self.step = self.pile = None
        self.hand.release()

    def keys(self) -> list[Key]:
        if self.step:
            return [*self.step.keys(), Key("escape", "Back", self._close_step, pinned=True)]
        keys = [*self.move_keys(), *self.cursor_keys()] if self.moves else self.cursor_keys()
        if self.hand.chosen or self.pile:
            keys.append(Key("escape", "", self.release))
        return keys

    def cursor_keys(self) -> list[Key]:
        hand = self.hand
        return [
            Key("left", "", partial(self._move_cursor, -1)),
            Key("right", "", partial(self._move_cursor, 1)),
            Key("up", "", self._cursor_up),
            Key("down", "", partial(self.pick, hand.cursor or 0) if hand.cards else None),
            *[Key(PICK_KEYS[place], "", partial(self.pick, place)) for place in range(len(hand.cards))],
        ]

    def order_keys(self) -> list[Key]:
        hand = self.hand
        if self.step or len(hand.cards) < 2:
            return []
        keys = [Key("s", "Sort", self._sort)]
        if (at := hand.cursor) is not None:
            keys += [
                Key("< , shift+left", "", partial(hand.shift, at, at - 1)),
                Key("> . shift+right", "Shift", partial(hand.shift, at, at + 1)),
            ]
        return keys

    def click(self, spot: Hashable) -> None:
        if self.step and self.step.click(spot):
            return
        self.step = None
        match spot:
            case ("card", int(place)):
                self.click_card(place)
            case None:
                self.release()
            case _:
                self.click_table(spot)

    def pick(self, place: int) -> None:
        self.pile, self.hand.cursor = None, place

    def prompt(self) -> str:
        """What to do now, when there are moves."""
        return self.step.prompt() if self.step else self.what_now()

    def either(self, by_keys: str, by_touch: str) -> str:
        return by_touch if self.by_touch else by_keys

    def glow(self, spot: Hashable) -> int:
        """2 for the spot under the cursor, 1 for another that could be chosen."""
        return self.step.glow(spot) if self.step else 2 * (spot == self.pile)

    def tag(self, place: int) -> str:
        """Shown under a card of the hand, beside its key."""
        return "✓" if place in self.hand.marked else "new" if place == self.hand.new else ""

    def raised(self) -> Sequence[int]:
        return self.hand.chosen

    # What a game supplies

    @abstractmethod
    def what_now(self) -> str: ...

    @abstractmethod
    def move_keys(self) -> list[Key]: ...

    @abstractmethod
    def draw_middle(self, canvas: Canvas, area: Area, size: CardSize) -> None:
        """`area` is one row higher than a card."""

    @abstractmethod
    def point_at(self, move: Move) -> None:
        """Select what a hint suggests, without playing it."""

    # What a game may change

    @property
    def drawn(self) -> Card | None:
        return None

    @property
    def aside(self) -> str:
        """For the title bar."""
        return ""

    def piles(self) -> Sequence[str]:
        """The spots that the arrows choose between now."""
        return ()

    def table_keys(self, palette: Palette) -> list[Key]:
        """Those that work on anybody's turn."""
        return []

    def click_card(self, place: int) -> None:
        self.pick(place)

    def click_table(self, spot: Hashable) -> None:
        self.release()

    def facts(self, seat: int) -> str:
        """A word or two beside a player's score."""
        return ""

    def finish(self, seat: int) -> str:
        """What the score alone does not say about a player's final place."""
        return ""

    def move_words(self, move: Move) -> str:
        """A move as a sentence, in the imperative."""
        cards = {card.text for card in self.view.hand}
        return " ".join(f"{{{word}}}" if word in cards else word for word in str(move).split())

    def status(self, seat: int) -> str:
        return "" if seat in self.view.playing else "out"

    def backs(self, seat: int) -> int:
        return self.view.counts[seat]

    def laid(self, seat: int, palette: Palette, room: int) -> list[tuple[Hashable, Line]]:
        """The cards in front of a player, as spots that together fit `room`."""
        return []

    def note(self, palette: Palette) -> Line:
        """The arithmetic about your hand, shown above it."""
        return []

    def kept(self) -> Sequence[tuple[Card, str]]:
        """Your own cards to show, with a label each, when your hand is empty."""
        return ()

    def draw_laid(self, canvas: Canvas, area: Area, seat: int) -> bool:
        """Draw `laid` as real cards, where there are a few rows for them. False leaves them to the layout."""
        return False

    def draw_over(self, canvas: Canvas, area: Area, size: CardSize) -> bool:
        """Take the whole width of the middle, for a step that needs it."""
        return False

    def trips(self, event: Event) -> list[Trip]:
        if event.kind == "deal":
            return [(None, "deck", ("seat", seat)) for seat in self.view.playing]
        return []

    def _close_step(self) -> None:
        self.step = None

    def _sort(self) -> None:
        self.hand.sort()
        self.message = f"Sorted by {self.suit_word if self.hand.sorting == 'suit' else 'number'}."

    def _move_cursor(self, step: int) -> None:
        piles = self.piles()
        if self.hand.cursor is not None or not piles:
            self.hand.move_cursor(step)
        else:
            self.pile = piles[0 if step < 0 else -1]

    def _cursor_up(self) -> None:
        if piles := self.piles():
            self.release()
            self.pile = piles[0]
