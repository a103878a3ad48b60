"""Dates, wins and results in the family table's words."""

from datetime import date

from cardtable.core.text import listed
from cardtable.games import GAMES
from cardtable.storage.history import Played


def day_words(day: date, today: date) -> str:
    """`Friday 25 December`, with the year unless it is this one."""
    year = "" if day.year == today.year else f" {day.year}"
    return f"{day:%A} {day.day} {day:%B}{year}"


def match_title(match: Played) -> str:
    return GAMES[match.result.game].title + (" pad" if match.result.is_pad else "")


def who_won(match: Played) -> str:
    return f"{listed([match.names[column] for column in match.result.winners])} won"


def the_rest(match: Played) -> str:
    """Say how the others finished, and what was unusual: `then Raj and Lu; Tom left; finished early`."""
    result = match.result
    others = [column for column, place in enumerate(result.places) if place and column not in result.winners]
    others.sort(key=result.places.__getitem__)
    parts = []
    if not match.counts:
        parts.append("left out")
    if stayed := [match.names[column] for column in others if column not in result.left]:
        parts.append(f"then {', '.join(stayed)}")
    if left := [match.names[column] for column in others if column in result.left]:
        parts.append(f"{listed(left)} left")
    if result.stopped:
        parts.append("finished early")
    return "; ".join(parts)


def how_it_ended(match: Played) -> str:
    return "; ".join(filter(None, [who_won(match), the_rest(match)]))
