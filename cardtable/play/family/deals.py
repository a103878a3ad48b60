"""The boards of one day's deals. Today's are hidden from whoever has yet to play them."""

from collections.abc import Callable
from datetime import date
from functools import partial

from cardtable.core.questions import Question
from cardtable.core.text import name_key, ordinal
from cardtable.games import coached_games
from cardtable.play.daily import placing
from cardtable.play.family.listings import Listing, ListingRow
from cardtable.play.family.words import day_words
from cardtable.practice.daily import EXPERT, SEAT, outcome
from cardtable.practice.daily_board import Entrant, board
from cardtable.practice.store import Store


def deal_listings(store: Store, day: date, today: date, viewer: str, show_to: Callable[[str], None]) -> list[Listing]:
    """`viewer` is the name of whoever is looking, or empty. `show_to` makes somebody the viewer."""
    listings, when = [], "today" if day == today else day_words(day, today)
    for game in coached_games():
        entrants = board(store, game, day)
        people = [each.person for each in entrants if each.person != EXPERT]
        if not people:
            continue
        title = f"{game.title}, {when}"
        if day < today or any(name_key(viewer) in person.keys for person in people):
            listings.append(Listing(title, ("against the bots",), tuple(map(_result, entrants)), figures=False))
        else:
            # By name, since their order would give the result away.
            rows = [_hidden(name, show_to) for name in sorted([each.name for each in people], key=name_key)]
            note = "Hidden until you have played it."
            listings.append(Listing(title, (), tuple(rows), note, figures=False, choice="I have played it"))
    return listings or [Listing("Today's deal", note="Nobody has played it yet. It is in Practice.")]


def _result(entrant: Entrant) -> ListingRow:
    record, name = entrant.record, "The expert" if entrant.person == EXPERT else entrant.person.name
    score = record.game.scoring(record.options).words(outcome(record).standing(SEAT))
    said = f"{ordinal(entrant.rank)}: {name}, {placing(record)} against the bots, with {score}."
    cells = (f"{ordinal(entrant.rank)}  {name}", placing(record))
    return ListingRow(cells, said, score, starred=entrant.rank == 1)


def _hidden(name: str, show_to: Callable[[str], None]) -> ListingRow:
    question = Question(
        f"Only those who have played should look. Are you {name}?",
        {"No, keep it hidden": None, "Yes, show the board": partial(show_to, name)},
    )
    return ListingRow((name, "has played"), f"{name} has played.", label=f"I am {name}", choose=lambda: question)
