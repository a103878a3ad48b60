"""Plain mode's words for the guest who is in charge, before the deal."""

from cardtable.core.options import Choice, read_options
from cardtable.core.text import listed, name_key, squash
from cardtable.games import GAMES, find_game
from cardtable.play.lobby import add_bot
from cardtable.play.party import Party
from cardtable.play.table_options import family_answers
from cardtable.storage.family_rules import find_rules
from cardtable.table.commands import AddBot, AddPerson, DealIn, SetGame, SetRules, Start, Vacate
from cardtable.ui.plain.players import named_first, seat_at_keyboard, set_player

WORDS = ("start", "set", "add", "drop")
IN_CHARGE = (
    "You are in charge. Before the deal you can type: start, add bot, drop NAME, or set for the game and options."
)
_SWITCH = {"on": "", "off": ""}


def arrange(party: Party, word: str, rest: str) -> list[str]:
    """Carry out a typed word, and return the lines to say. The table's own answer follows, as a change or a refusal."""
    first, _, second = rest.replace("=", " ", 1).partition(" ")
    try:
        match word:
            case "start":
                party.command(Start())
            case "add" if squash(first) == "bot":
                party.command(AddBot(second.strip())) if second else add_bot(party)
            case "add" if name_key(rest) in map(name_key, party.info.watchers):
                party.command(DealIn(rest))
            case "add" if rest and party.runs_table:
                seat_at_keyboard(party, rest, AddPerson(rest))
            case "drop" if rest:
                party.command(Vacate(rest))
            case "set" if squash(first) not in _names(party) and named_first(party, rest):
                set_player(party, rest)
            case "set" if second.strip():
                _set(party, squash(first), second.strip())
            case "set":
                return _settings(party)
            case _:
                return ["Before the deal, type add bot, or drop and a name. People join from their own computers."]
    except ValueError as refusal:
        return [str(refusal)]
    return []


def _names(party: Party) -> list[str]:
    """List what `set` can change, which comes before a player of the same name."""
    return ["game", "rules", "hints", "undo", "timer", *[squash(each.name) for each in party.game.options]]


def _set(party: Party, name: str, value: str) -> None:
    game = party.game
    if name == "game":
        chosen = find_game(value)
        options = party.info.options if chosen is game else family_answers(party, chosen)
        party.command(SetGame(chosen.key, dict(options)))
    elif name == "rules":
        party.command(SetGame(game.key, find_rules(game, value)))
    elif name == "hints" and not game.has_coach:
        raise ValueError(game.no_coach)
    elif name in ("hints", "undo"):
        party.command(SetRules(**{name: Choice(name, "", _SWITCH).read(value) == "on"}))
    elif name == "timer" and not (value.isdecimal() and len(value) < 9):
        raise ValueError("Give the timer in seconds, or 0 for none.")
    elif name == "timer":
        party.command(SetRules(timer=int(value)))
    else:
        party.command(SetGame(game.key, read_options(game.options, {**party.info.options, name: value})))


def _settings(party: Party) -> list[str]:
    info, coached = party.info, party.game.has_coach
    examples = ["set Zoe on 20 points"]
    if coached:
        examples.insert(0, "set Zoe hints off")
    lines = [
        f"Type set, a name and a value, as in: set {'hints on' if coached else 'undo off'}",
        f"game is {info.game}. It can be {listed(list(GAMES), 'or')}.",
        *[f"{each.name} is {info.options[each.name]}. It can be {each.allowed}." for each in party.game.options],
    ]
    if coached:
        lines.append(f"hints is {'on' if info.table_hints else 'off'}.")
    return [
        *lines,
        f"undo is {'on' if info.undo else 'off'}.",
        f"timer is {info.timer}, in seconds for a move. 0 is none.",
        f"For one player, as in: set Robo {party.game.levels[-1]}, {', or '.join(examples)}",
    ]
