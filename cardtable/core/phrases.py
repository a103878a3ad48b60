"""Sentences that mention cards, as `{7H}`, and players, as `{@2}`, and how they are read back.

Names are filled in last, by whoever shows the sentence, so nothing in a name is ever interpreted.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from cardtable.core.cards import Card, Pack
from cardtable.core.text import listed
from cardtable.core.view import View

_MENTION = re.compile(r"\{(@?\w+)\}")


def shown(cards: Iterable[Card]) -> str:
    return " ".join(f"{{{card}}}" for card in cards)


def who(seat: int | None) -> str:
    return f"{{@{seat}}}"


def all_of(seats: Sequence[int]) -> str:
    return listed([who(seat) for seat in seats])


def verb(view: View, seats: Sequence[int], one: str, several: str) -> str:
    """The form that agrees with these players: `Mia wins`, `You win`."""
    return one if len(seats) == 1 and seats[0] != view.seat else several


def whose(view: View, seat: int) -> str:
    return "your" if seat == view.seat else f"{who(seat)}'s"


def outcome(view: View) -> str:
    """Who won the match."""
    wins = verb(view, view.winners, "wins", "win" if len(view.winners) == 1 else "share")
    return f"{all_of(view.winners)} {wins} the match{' on the standings' if view.stopped else ''}!"


def pieces(sentence: str, view: View, pack: Pack) -> Iterator[str | Card]:
    """The sentence as literal text and cards."""
    so_far = ""
    for index, part in enumerate(_MENTION.split(sentence)):
        if index % 2 == 0:
            yield part
        elif not part.startswith("@"):
            yield pack.card(part)
        elif int(part[1:]) != view.seat:
            yield view.players[int(part[1:])]
        else:
            yield "You" if not so_far or so_far.endswith((". ", "! ")) else "you"
        so_far += part


def spoken(sentence: str, view: View, pack: Pack) -> str:
    """The sentence as plain text, with its cards in words."""
    parts = pieces(sentence.replace("} {", "}, {"), view, pack)
    return "".join(part if isinstance(part, str) else part.name for part in parts)


def written(sentence: str, view: View, pack: Pack) -> str:
    """The sentence as plain text, with its cards in notation."""
    return "".join(map(str, pieces(sentence, view, pack)))


def common_event(view: View, kind: str, seat: int | None, cards: Sequence[Card]) -> str:
    """The log line for the events that the core announces, and for draws."""
    match kind:
        case "deal" if seat is not None:
            return f"New deal. {who(seat)} {verb(view, [seat], 'goes', 'go')} first"
        case "turn-up":
            return f"{shown(cards)} was turned up"
        case "reshuffle":
            return "The discards were shuffled into a new deck"
        case "draw":
            return f"{who(seat)} drew from the deck"
        case "take":
            return f"{who(seat)} took {shown(cards)}"
    return ""
