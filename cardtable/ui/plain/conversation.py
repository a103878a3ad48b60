"""Plain mode's loop: say what is new, say what is wanted, and deal with one line."""

import asyncio
import time
from enum import Enum, auto

from cardtable.core.text import listed
from cardtable.play.party import SETTLE, Party
from cardtable.table.messages import Chat, Connection, Refusal, Update
from cardtable.table.seat import Seat
from cardtable.ui.plain import telling
from cardtable.ui.plain.commands import Commands, read_command
from cardtable.ui.plain.console import Console
from cardtable.ui.plain.narrator import Narrator


class Due(Enum):
    """What the table wants from this keyboard."""

    NOTHING = auto()
    MOVE = auto()
    CALL = auto()  # a move that is said aloud, with the hands covered
    PASS = auto()  # the keyboard, to the next person
    GO_ON = auto()  # from a result


class Conversation:
    def __init__(self, party: Party, console: Console) -> None:
        self._party = party
        self._console = console
        self._narrator = Narrator(party)
        self._commands = Commands(party, self._narrator)
        self._notices: list[str] = []
        self._link = Connection("up")
        self._asked: object = None  # stands for the last prompt, so that it is said once
        self._sent: tuple[Seat, int] | None = None  # a move that the table has yet to answer, by its prompt
        self._dismissed: tuple[int, int] | None = None  # the match and round of a result
        self._showing: int | None = None  # whose hand is on the screen
        self._last_line_at = -SETTLE
        self._leaving = False

    async def run(self) -> None:
        console = self._console
        self._party.listen(self._hear)
        while True:
            console.stirred.clear()
            self._tell()
            state = self._party.state
            if state and state.winners:
                console.say("", *telling.ending(self._party.game, state.view))
                return
            if self._link.status == "ended":
                return
            if self._leaving or console.interrupted:
                console.say("", self._farewell())
                return
            self._prompt()
            if await self._take_line():
                await asyncio.sleep(0)  # a long script must not keep the table's other guests waiting
            else:
                await console.stirred.wait()

    def _hear(self, update: Update) -> None:
        # The party's seats are updated one by one, so it is read only later, when they agree.
        if isinstance(update, Chat):
            self._notices.append(f"{update.name or 'The table'} says: {update.text}")
        elif isinstance(update, Refusal):
            self._notices.append(update.message)
            self._sent = None
        elif isinstance(update, Connection):
            self._sent = None  # it may have been lost on the way
        self._console.stirred.set()

    # Saying

    def _tell(self) -> None:
        party, console = self._party, self._console
        showing = party.state.seat if party.state else None
        if self._showing is not None and showing != self._showing and len(party.seats) > 1:
            console.scroll_away()
            self._narrator.scrolled_away()
        self._showing = showing
        notices, self._notices = self._notices, []
        console.say(*self._narrator.news(), *notices)
        link, before = party.connection, self._link
        self._link = link
        if link.status != before.status:
            usual = {"up": "Connected again.", "retrying": "The connection was lost. Trying again."}
            console.say(link.message or usual.get(link.status, "The table has closed."))

    def _due(self) -> Due:
        party, state = self._party, self._party.state
        if self._sent and (now := self._sent[0].state) and now.moves and now.prompt == self._sent[1]:
            return Due.NOTHING
        self._sent = None
        if state is None or self._link.status != "up":
            return Due.NOTHING
        if state.paused:
            ours = self._our_seats() or (party.table and party.table.only_bots_left)
            return Due.GO_ON if ours and self._dismissed != (party.info.match, state.view.round) else Due.NOTHING
        if party.next_up is None:
            return Due.NOTHING
        if not party.covered:
            return Due.MOVE
        return Due.CALL if state.view.in_the_open else Due.PASS

    def _our_seats(self) -> list[int]:
        return [seat.state.seat for seat in self._party.seats if seat.state and seat.state.seat is not None]

    def _prompt(self) -> None:
        due, state = self._due(), self._party.state
        if self._sent:
            return
        mover = up.state if due is not Due.NOTHING and (up := self._party.next_up) else None
        asked = (due, mover.seat, mover.prompt) if mover else (due, self._waiting_for() if due is Due.NOTHING else "")
        if asked == self._asked:
            return
        self._asked = asked
        if due is Due.MOVE and state:
            self._console.say("", *self._narrator.table(state.view), self._wanted(due), *self._commands.moves())
            return
        self._narrator.end_turn()
        if wanted := self._wanted(due):
            self._console.say(wanted, *(self._commands.moves() if due is Due.CALL else ()))

    def _wanted(self, due: Due) -> str:
        if due is Due.NOTHING:
            return self._waiting_for()
        if due is Due.GO_ON:
            return "Press Enter to go on."
        up = self._party.next_up
        assert up and up.state and up.state.seat is not None
        name = up.state.view.players[up.state.seat]
        if due is Due.CALL:
            return f"Your move, {name}, or press Enter to see your cards first:"
        return f"Your move, {name}:" if due is Due.MOVE else f"Pass to {name}. {name}, press Enter to see your cards."

    def _waiting_for(self) -> str:
        """Empty while only bots keep this keyboard waiting: they take a moment."""
        party, state = self._party, self._party.state
        if self._link.status != "up":
            return ""
        if state is None:
            return "Waiting for the deal."
        ours = self._our_seats()
        others = [
            party.info.seats[seat] for seat in (state.waiting if state.paused else state.to_act) if seat not in ours
        ]
        names = [seat.name for seat in others if seat.presence != "bot"]
        return f"Waiting for {listed(names)}." if names else ""

    def _farewell(self) -> str:
        table = self._party.table
        if not (table and table.recorder and table.record):
            return "You left the table."
        if warning := self._party.info.warning:
            return f"You left the table. Warning: {warning}"
        return "The match is saved. To go on with it: cardtable resume --plain"

    # Listening

    async def _take_line(self) -> bool:
        """Deal with the next line if its time has come. False if there is nothing to do but wait."""
        console, party, due = self._console, self._party, self._due()
        if not console.typed:
            # A script's lines meet the same table however fast the machine is.
            if self._sent:
                return False
            if due is Due.NOTHING and party.table and not party.lan and party.table.bot_to_act():
                party.table.bots.hurry()
                return False
            if due is Due.GO_ON and not party.people:
                self._go_on(due)
                return True
        console.ask()
        if not console.lines:
            self._leaving = console.ended
            return console.ended
        if not console.typed and party.people and _is_early(console.lines[0], due):
            # It is kept for its turn, and stands in for any Enter on the way there.
            if due is not Due.NOTHING:
                self._go_on(due)
            return due is not Due.NOTHING
        await self._answer(console.lines.popleft(), due)
        return True

    async def _answer(self, line: str, due: Due) -> None:
        console = self._console
        hasty = console.typed and time.monotonic() - self._last_line_at < SETTLE
        self._last_line_at = time.monotonic()
        command, rest = read_command(line)
        if command == "quit":
            self._leaving = True
        elif command:
            console.say(*await self._commands.answer(command, rest))
        elif due is Due.NOTHING:
            self._out_of_turn(line)
        elif due in (Due.MOVE, Due.CALL) and line:
            self._move(line)
        elif due is Due.MOVE:
            console.say("Type a move or its number, or help.")
        elif line or (hasty and due is not Due.GO_ON):
            console.say(self._wanted(due))
        else:
            self._go_on(due)

    def _go_on(self, due: Due) -> None:
        party = self._party
        assert party.state is not None
        if due is Due.GO_ON:
            self._dismissed = (party.info.match, party.state.view.round)
            party.ready()
        else:
            party.uncover()
            self._console.say(*self._narrator.recap(party.state.view))

    def _move(self, line: str) -> None:
        seat = self._party.next_up
        assert seat and seat.state
        moves = seat.state.moves
        if (number := line.rstrip(".")).isdecimal():
            if not 1 <= int(number) <= len(moves):
                choice = "The only move is 1" if len(moves) == 1 else f"Choose from 1 to {len(moves)}"
                self._console.say(f"There is no move with that number. {choice}.")
                return
            line = moves[int(number) - 1]
        self._sent = (seat, seat.state.prompt)
        self._party.move(line)

    def _out_of_turn(self, line: str) -> None:
        """A move typed early is dropped: by its turn its number could mean anything."""
        party = self._party
        if not line:
            if party.table and not party.lan:
                party.table.bots.hurry()
        elif self._link.status != "up":
            self._console.say("The table cannot be reached just now.")
        elif self._sent:
            self._console.say("Your last move is still on its way.")
        else:
            self._console.say(f"{'It is not your turn' if party.people else 'You are watching'}. {self._waiting_for()}")


def _is_early(line: str, due: Due) -> bool:
    """Whether a script's line needs a turn that has not come yet."""
    command, _ = read_command(line)
    if command in ("hint", "moves"):
        return due is not Due.MOVE
    return bool(line) and not command and due not in (Due.MOVE, Due.CALL)
