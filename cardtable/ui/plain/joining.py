"""Finding a table and joining it, in plain mode."""

import asyncio
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardtable.core.game import MOST_SEATS
from cardtable.core.questions import Answer, Question, TextQuestion, fold
from cardtable.net.address import Address, read_address
from cardtable.net.discovery import Nearby, look_around
from cardtable.net.joining import Visit, join_table, ways_in
from cardtable.net.returning import still_open
from cardtable.net.tokens import TokenFile, waiting_files
from cardtable.play.ticks import who_shares
from cardtable.storage.people import last_sharing, remember_sharing
from cardtable.table.messages import Refused
from cardtable.ui.plain.conversation import Conversation
from cardtable.ui.plain.reader import TO_THE_TOP, Reader

LOOKING_SECONDS = 1.5


class Found(NamedTuple):
    tables: list[Nearby]
    seats: Sequence[tuple[TokenFile, Address]]  # whose tables are open
    nothing: str  # to say if there are no tables


async def look_briefly() -> Found:
    sightings: list[list[Nearby]] = [[]]
    nothing = "No table was found nearby."
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(look_around(sightings.append), LOOKING_SECONDS)
    except ValueError as error:
        nothing = str(error)
    tables = sightings[-1]
    return Found(tables, await still_open(waiting_files(), {each.table: each.address for each in tables}), nothing)


class Joining(NamedTuple):
    """Asks only for what turns out to be missing."""

    reader: Reader

    async def which_table(self) -> Question:
        self.reader.say("Looking for tables.")
        found = await look_briefly()
        rows = [
            Answer(str(file.path), f"Your seat at {file.line}", partial(self.go_back, file, address), f"At {address}")
            for file, address in found.seats
        ]
        for table in found.tables:
            go = partial(self._who, table.address, table.table)
            rows.append(Answer(table.table, f"{table.line}, at {table.address}", go, table.status))
        typed = TextQuestion("Type the address from the host's screen.", lambda text: self._who(read_address(text)))
        rows += [Answer("address", "Type an address", lambda: typed), Answer("again", "Look again", self.which_table)]
        return Question.of("Join a table", fold(lambda: rows), note="" if found.tables else found.nothing)

    async def go_back(self, file: TokenFile, address: Address | None = None) -> object:
        # With no code, since what answers there has yet to show that it is the same table.
        return await self._knock(Visit(address or file.where, list(file.tokens), table=file.table))

    def _who(self, address: Address, table: str = "") -> Question | TextQuestion:
        async def knock(names: Sequence[str]) -> object:
            return await self._knock(Visit(address, names, watch=not names, table=table))

        return who_shares("Who plays at this computer? With nobody, you watch.", last_sharing(), MOST_SEATS, knock)

    async def _knock(self, visit: Visit) -> object:
        self.reader.say(f"Knocking at {visit.address}.")
        try:
            party, _ = await join_table(visit)
        except Refused as refused:
            return self._refused(visit, refused)
        except ValueError as error:
            return Question(str(error), {"Back": self.which_table, "Try again": partial(self._knock, visit)})
        remember_sharing(visit.names)
        with closing(party):
            await Conversation(party, self.reader.console).run()
        return TO_THE_TOP

    def _refused(self, visit: Visit, refused: Refused) -> object:
        if refused.code == "bad-code":
            text = str(refused) if visit.code else "Type the table code from the host's screen."
            return TextQuestion(text, lambda code: self._knock(replace(visit, code=code)))
        again = partial(self._who, visit.address, visit.table)
        if refused.code in ("table-full", "name-taken") and not visit.asking:
            return ways_in(visit, refused, self._knock, again)
        if refused.code in ("no-name", "bad-name"):
            self.reader.say(str(refused))
            return again()
        return Question(str(refused), {"Back": self.which_table, "Try again": partial(self._knock, visit)})
