"""The listings that are only counted: wins, champions, records, and who finishes ahead of whom."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from cardtable.core.text import listed, plural, short_date
from cardtable.games import GAMES
from cardtable.play.family.listings import Listing, ListingRow
from cardtable.storage.history import Career, Played, ahead_of, careers, champions, of_game, of_month, records

AskAbout = Callable[[str], object]  # a person, by name

_MOST_RIVALS = 8  # columns
_NONE = "–"


def wins(title: str, people: Sequence[Career], ask_about: AskAbout, *, streaks: bool = False) -> Listing:
    rows = []
    for each in people:
        streak = f"{each.streak} in a row" if streaks and each.streak > 1 else ""
        said = f"{each.name} won {each.won} of {each.played}, {each.share:.0%}"
        rows.append(
            ListingRow(
                (each.name, f"{each.won} of {each.played}", f"{each.share:.0%}"),
                f"{said}, the last {streak}." if streak else f"{said}.",
                streak,
                starred=0 < each.won == people[0].won,
                share=each.share,
                label=each.name,
                choose=partial(ask_about, each.name),
            )
        )
    return Listing(title, ("won", "share"), tuple(rows))


def titles(matches: Sequence[Played], tonight: date) -> Listing:
    """List the champions of each game that has been played, and of them all."""
    by_title = {GAMES[game].title: played for game, played in by_game(matches).items()}
    if len(by_title) > 1:
        by_title["Overall"] = list(matches)
    month, rows = f"{tonight:%B}", []
    for title, played in by_title.items():
        monthly, ever = champions(of_month(played, tonight)), champions(played)
        said = f"{title}. {month}: {_champion_words(*monthly)}. All time: {_champion_words(*ever)}."
        rows.append(ListingRow((title, _champion_cell(*monthly), _champion_cell(*ever)), said))
    return Listing("Champions", (month, "all time"), tuple(rows), figures=False)


def game_records(matches: Sequence[Played], ask_about: Callable[[Played], object]) -> list[Listing]:
    listings = []
    for game, played in by_game(matches).items():
        rows = []
        for title, best in sorted(records(played).items()):
            who, figure = listed(best.holders), plural(best.attempt.figure, best.attempt.unit)
            when = short_date(best.match.night)
            rows.append(
                ListingRow(
                    (title, figure),
                    f"{title}: {figure}, by {who} on {when}.",
                    f"{who}, {when}",
                    label=f"{GAMES[game].title}: {title}",
                    choose=partial(ask_about, best.match),
                    save=best.match.result.file,
                )
            )
        if rows:
            listings.append(Listing(GAMES[game].title, rows=tuple(rows), choice="A record's match"))
    people = careers(matches)
    longest = max([each.best_streak for each in people], default=0)
    if longest > 1:
        title, who = "Most wins in a row", listed([each.name for each in people if each.best_streak == longest])
        row = ListingRow((title, plural(longest, "win")), f"{title}: {longest}, by {who}.", who)
        listings.append(Listing("Overall", rows=(row,)))
    return listings


def rivals(matches: Sequence[Played], people: Sequence[Career]) -> Listing:
    """Make a grid of how often each finished ahead and behind. Those who have played most have a column."""
    ahead = ahead_of(matches)
    regulars = {each.name for each in sorted(people, key=lambda each: -each.played)[:_MOST_RIVALS]}
    names = [each.name for each in people if each.name in regulars]
    rows = []
    for name in names:
        met = {other: (ahead[name][other], ahead[other][name]) for other in names if other in ahead[name]}
        cells = [f"{met[other][0]}–{met[other][1]}" if other in met else "·" for other in names]
        rows.append(ListingRow((name, *cells), rivalry(name, ahead)))
    return Listing("Ahead–behind", tuple(names), tuple(rows))


def rivalry(name: str, ahead: dict[str, dict[str, int]]) -> str:
    """Say how somebody has finished against those they have met most."""
    met = sorted(ahead[name], key=lambda other: -ahead[name][other] - ahead[other][name])[:_MOST_RIVALS]
    scores = [f"{ahead[name][other]} to {ahead[other][name]} against {other}" for other in met]
    return f"{name}, ahead to behind: {', '.join(scores)}."


def wins_by_game(title: str, matches: Sequence[Played], ask_about: AskAbout) -> Listing:
    games = {GAMES[game].title: careers(played) for game, played in by_game(matches).items()}
    figures = {(each.name, game): f"{each.won} of {each.played}" for game, people in games.items() for each in people}
    rows = []
    for name in [each.name for each in careers(matches)]:
        won = listed([f"{figures[name, game]} at {game}" for game in games if (name, game) in figures])
        cells = (name, *[figures.get((name, game), _NONE) for game in games])
        rows.append(ListingRow(cells, f"{name} won {won}.", label=name, choose=partial(ask_about, name)))
    return Listing(title, tuple(games), tuple(rows))


def by_game(matches: Sequence[Played]) -> dict[str, list[Played]]:
    return {game: played for game in GAMES if (played := of_game(matches, game))}


def _champion_cell(names: Sequence[str], won: int) -> str:
    return f"★ {', '.join(names)} ({won})" if names else _NONE


def _champion_words(names: Sequence[str], won: int) -> str:
    if not names:
        return "nobody yet"
    return f"{listed(names)}, with {plural(won, 'win')}{' each' if len(names) > 1 else ''}"
