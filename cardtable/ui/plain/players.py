"""Plain mode's words for who is playing, once there has been a deal."""

import re

from cardtable.core.legs import leavers
from cardtable.core.text import listed, name_key, quoted
from cardtable.play.lobby import add_bot
from cardtable.play.party import Party
from cardtable.table.commands import AddBot, AddPerson, ComeBack, DealIn, Drop, Rename

WORDS = ("add", "drop", "rename")


def change_players(party: Party, word: str, rest: str) -> None:
    """Raises ValueError saying why not. The table's own answer follows, as a change or a refusal."""
    everyone = [*party.info.seats, *party.info.joining]
    names = {name_key(each.name): each.name for each in everyone}
    if word == "add":
        assert party.state is not None
        gone = [each.name for each in everyone if each.leaving] + [each.name for each in leavers(party.state.view)]
        _add(party, rest, back=name_key(rest) in map(name_key, gone))
    elif word == "drop":
        if name_key(rest) not in names:
            nobody = f"Nobody here is called {quoted(rest)}. " * bool(rest)
            raise ValueError(
                f"{nobody}Say who is leaving: {listed([f'drop {each}' for each in names.values()], 'or')}."
            )
        party.command(Drop(rest))
    else:
        # A name may itself hold the word.
        splits = [(rest[: to.start()], rest[to.end() + 1 :]) for to in re.finditer(r" to(?= )", rest, re.IGNORECASE)]
        known = [(old, new) for old, new in splits if name_key(old.strip()) in names]
        if not known:
            nobody = f"Nobody here is called {quoted(splits[0][0])}. " if splits else ""
            raise ValueError(f"{nobody}Give both names, as in: rename {everyone[0].name} to Sam")
        party.command(Rename(*known[-1]))


def _add(party: Party, name: str, *, back: bool) -> None:
    first, _, level = name.partition(" ")
    if not name:
        raise ValueError("Say who is joining, as in: add Zoe, or add bot")
    if back:
        party.command(ComeBack(name))
    elif name_key(name) in map(name_key, party.info.watchers):
        party.command(DealIn(name))
    elif first.lower() != "bot" and not party.runs_table:
        raise ValueError(f"Nobody called {quoted(name)} is watching. They join from their own device first.")
    elif first.lower() != "bot":
        party.command(AddPerson(name))
    elif level:
        party.command(AddBot(level.strip()))
    else:
        add_bot(party)
