"""Plain mode's words for who is playing. Each raises ValueError saying why not; the table's own answer follows."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cardtable.core.bots import LEVELS
from cardtable.core.legs import arrival_standing, leavers
from cardtable.core.standings import ScoringRules, Standing
from cardtable.core.text import check_name, listed, name_key, quoted
from cardtable.play.lobby import seated
from cardtable.play.party import Party
from cardtable.play.people import check_unclaimed, in_family, rename_at_table
from cardtable.play.seat_actions import usual_level
from cardtable.storage.people import remember_people
from cardtable.table import commands as do
from cardtable.table.messages import SeatInfo

_FIGURES = re.compile(
    r"(?:phases? (?P<phases>\d[\d ,]*?))?[ ,]*(?:and )?(?:\b(?P<score>\d+) ?(?:point|win)s?)?|(?P<bare>\d+)",
    re.IGNORECASE,
)


def add(party: Party, rest: str) -> None:
    """Deal in `Zoe`, `bot` or `bot easy`, perhaps `on 20 points`; or `Zoe for Robo`."""
    assert party.state is not None
    view, scoring = party.state.view, party.game.scoring(party.info.options)
    gone = [each.name for each in _everyone(party) if each.leaving] + [each.name for each in leavers(view)]
    name, start = rest, None
    if not _among(rest, [*gone, *party.info.watchers]):
        for before, after in _splits(rest, "for"):
            if bot := _called(party, after):
                return _take_over(party, before, bot)
        for before, after in _splits(rest, "on"):
            if _FIGURES.fullmatch(after):
                usual = Standing() if view.over else arrival_standing(scoring, view, _id_of(party, before))
                name, start = before, _figures(scoring, after, usual)
    first, _, level = name.partition(" ")
    if not name:
        raise ValueError("Say who is joining, as in: add Zoe, add Zoe on 20 points, or add bot")
    if word := _word_asking_for(party, name):
        raise ValueError(f"Another device asks for {name}'s seat. If it shows the word {word}, type: approve {word}")
    if _among(name, gone):
        command: do.Command = do.ComeBack(name, start)
    elif _among(name, party.info.watchers):
        command = do.DealIn(name, start)
    elif first.lower() == "bot":
        command = do.AddBot(level.strip() or usual_level(party), start)
    else:
        return seat_at_keyboard(party, name, do.AddPerson(name, start))
    return party.command(command)


def seat_at_keyboard(party: Party, name: str, command: do.Command) -> None:
    """Send a command that seats somebody at this computer, and put them on the family's list."""
    if not party.runs_table:
        raise ValueError(f"Nobody called {quoted(name)} is watching. They join from their own device first.")
    check_unclaimed(check_name(name))
    party.command(command)
    remember_people([in_family(name) or check_name(name)])


def drop(party: Party, name: str) -> None:
    if not _called(party, name):
        choices = listed([f"drop {each.name}" for each in _changeable(party)], "or")
        raise ValueError(f"{_nobody(name)}Say who is leaving: {choices}.")
    party.command(do.Drop(name))


def rename(party: Party, rest: str) -> object:
    splits = list(_splits(rest, "to"))
    if not (known := [(old, new) for old, new in splits if _called(party, old)]):
        example = f"rename {_changeable(party)[0].name} to Sam"
        raise ValueError(f"{_nobody(splits[0][0] if splits else '')}Give both names, as in: {example}")
    old, new = known[-1]
    player = _called(party, old)
    assert player is not None
    return rename_at_table(party, player, new, lambda: None)


def named_first(party: Party, rest: str) -> tuple[SeatInfo, str] | None:
    """The player whose name begins `rest`, the longest if several do, and what follows it."""
    ends = [space.start() for space in re.finditer(" ", f"{rest} ")]
    found = [(player, rest[end:].strip()) for end in ends if (player := _called(party, rest[:end]))]
    return found[-1] if found else None


def set_player(party: Party, rest: str) -> None:
    """Change one player: `Robo expert`, `Mia hints off` or `Mia on phase 3`."""
    player, value = named_first(party, rest) or (None, "")
    match value.lower().split():
        case [level] if player and level in LEVELS:
            party.command(do.SetLevel(player.name, level))
        case ["hints", ("on" | "off") as switch] if player:
            if not party.info.table_hints:
                raise ValueError("Hints are off at this table.")
            party.command(do.SetHints(player.name, switch == "on"))
        case ["on", *words] if player and words and _FIGURES.fullmatch(figures := " ".join(words)):
            scoring, view = party.game.scoring(party.info.options), party.state.view if party.state else None
            joins = view is not None and not view.over and player in party.info.joining
            usual = arrival_standing(scoring, view, player.id) if view and joins else Standing()
            start = _figures(scoring, figures, player.start or usual)
            party.command(do.SetStart(player.name, start if joins or start != Standing() else None))
        case _:
            raise ValueError(
                f"Type set and a player's name, then a bot's level ({listed(party.game.levels, 'or')}), hints on, "
                "hints off, or what they start on, as in: set Zoe on 20 points"
            )


def _take_over(party: Party, name: str, bot: SeatInfo) -> None:
    if bot.minded or not bot.level:
        raise ValueError(f"{bot.name} is no bot.")
    if _among(name, party.info.watchers):
        party.command(do.DealIn(name, None, bot.name))
    else:
        seat_at_keyboard(party, name, do.HandOver(bot.name, name))


def _figures(scoring: ScoringRules, text: str, usual: Standing) -> Standing:
    """Read a standing. What `text` leaves out stays as in `usual`."""
    said = _FIGURES.fullmatch(text)
    assert said is not None
    if said["phases"] and "phase" not in scoring.figures("", usual):
        raise ValueError("Nobody has a phase of their own at this table.")
    score = said["score"] or said["bare"]
    standing = replace(usual, score=scoring.read_score(score)) if score else usual
    return scoring.figures("", standing)["phase"].read(said["phases"]) if said["phases"] else standing


def _splits(text: str, word: str) -> Iterator[tuple[str, str]]:
    """Every way to part `text` at `word`, since a name may itself hold it."""
    for found in re.finditer(rf" {word}(?= )", text, re.IGNORECASE):
        yield text[: found.start()].strip(), text[found.end() :].strip()


def _everyone(party: Party) -> list[SeatInfo]:
    return [*seated(party.info), *party.info.joining]


def _changeable(party: Party) -> list[SeatInfo]:
    """List the players whom this party may change, to give as examples."""
    return _everyone(party) if party.in_charge else party.own


def _called(party: Party, name: str) -> SeatInfo | None:
    return next((each for each in _everyone(party) if name_key(each.name) == name_key(name)), None)


def _word_asking_for(party: Party, name: str) -> str:
    """Find the word of a device that asks for a person's seat, unless it is the one that had it."""
    player = next((each for each in party.info.known if each.id == _id_of(party, name) and each.away), None)
    return next((each.word for each in party.info.requests if player and each.player == player.id), "")


def _id_of(party: Party, name: str) -> int:
    return next((each.id for each in party.info.known if name_key(each.name) == name_key(name)), 0)


def _among(name: str, names: Sequence[str]) -> bool:
    return name_key(name) in map(name_key, names)


def _nobody(name: str) -> str:
    return f"Nobody here is called {quoted(name)}. " if name else ""
