"""Another record of the same match as one seat saw it, with the cards that it has not seen in new places.

The round's shuffles are rewritten, not the hands, so the result is an ordinary record that can be played on and undone.
"""

import random
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.core.cards import Card, notation
from cardtable.core.match import seats_from
from cardtable.core.view import View
from cardtable.table.record import Entry, Header, Record

Place = tuple[int, int]
"""Which of the round's shuffles, and how far from its top."""


def redeal(record: Record, seat: int | None, chance: random.Random) -> tuple[Header, list[Entry]]:
    """For `Record.rebuild`. Later deals are left to chance too.

    The record must hold no undone moves. Raises ValueError if the match is over.
    """
    if not record.match.to_act:
        raise ValueError("The match is over, so there is nothing to play on from.")
    game, view = record.game, record.match.view(seat)
    written = [record.header.shuffle, *[shuffle for entry in record.entries for shuffle in entry.shuffles]]
    deal = len(written) - 1 - sum(event.kind == "reshuffle" for event in view.events)
    shuffles = [list(game.pack.read(shuffle)) for shuffle in written[deal:]]
    unseen = _unseen(view, shuffles, record.match.hand_size)
    swaps: dict[str, str] = {}
    for number, cards in enumerate(shuffles):
        depths = [depth for of, depth in unseen if of == number and not game.is_dealt_face_up(cards[depth])]
        for depth, card in zip(depths, chance.sample([cards[depth] for depth in depths], len(depths)), strict=True):
            swaps[cards[depth].text], cards[depth] = card.text, card
    # A move may have named a card in secret, as hiding an Underdog does.
    public = {card.text for event in view.events for card in event.cards}
    secret = {old: new for old, new in swaps.items() if old not in public}
    written[deal:] = map(notation, shuffles)
    entries, used = [], 1
    for entry in record.entries:
        move = " ".join([secret.get(word, word) for word in entry.move.split(" ")]) if used > deal else entry.move
        entries.append(replace(entry, move=move, shuffles=tuple(written[used : used + len(entry.shuffles)])))
        used += len(entry.shuffles)
    return replace(record.header, shuffle=written[0], seed=None), entries


def _unseen(view: View, shuffles: Sequence[Sequence[Card]], hand_size: int) -> list[Place]:
    """Where the deck came from, and each card that another player holds without having shown it."""
    order = seats_from(view.first, view.playing)
    shuffle, top = 0, hand_size * len(order)
    held = {seat: [(0, depth) for depth in range(at, top, len(order))] for at, seat in enumerate(order)}
    taken: dict[int, list[Card]] = defaultdict(list)
    for event in view.events:
        if event.kind == "reshuffle":
            shuffle, top = shuffle + 1, 0
        elif event.seat is None:
            top += len(event.cards)
        elif event.kind == "draw":
            held[event.seat].append((shuffle, top))
            top += 1
        elif event.kind == "take":
            taken[event.seat] += event.cards
        else:
            for card in event.cards:
                if card in taken[event.seat]:
                    taken[event.seat].remove(card)
                else:
                    held[event.seat].remove(next(at for at in held[event.seat] if shuffles[at[0]][at[1]] is card))
    deck = [(shuffle, depth) for depth in range(top, len(shuffles[shuffle]))]
    return deck + [place for seat, places in held.items() if seat != view.seat for place in places]
