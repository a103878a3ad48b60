"""The words that plain mode answers at any time, beside moves."""

from cardtable.core.text import listed, name_key
from cardtable.play.coaching import NO_ADVICE, consult
from cardtable.play.party import Party
from cardtable.table.seat import Seat
from cardtable.ui.plain import telling
from cardtable.ui.plain.narrator import Narrator

MEANINGS = {
    "table": "say the whole table",
    "moves": "list your moves again",
    "scores": "say the score sheet",
    "rules": "say this table's rules",
    "hint": "say what the expert would do, and why",
    "chat": "followed by a message, send it to everyone",
    "bot": "followed by a name, let a bot play for that person",
    "finish": "end the match on the standings",
    "back": "take your seat back from the bot",
    "help": "say this again",
    "quit": "leave the table",
}
_HOST_ONLY = "Only the host can do that."
_OTHER_WORDS = {"?": "help", "score": "scores", "hand": "table", "say": "chat", "exit": "quit", "q": "quit"}


def read_command(line: str) -> tuple[str, str]:
    """The command that a line starts with, or nothing, and the rest of the line."""
    word, _, rest = line.partition(" ")
    word = _OTHER_WORDS.get(word.lower(), word.lower())
    return word if word in MEANINGS else "", rest.strip()


class Commands:
    """Each returns the lines to say."""

    def __init__(self, party: Party, narrator: Narrator) -> None:
        self._party = party
        self._narrator = narrator

    async def answer(self, command: str, rest: str) -> list[str]:
        party = self._party
        match command:
            case "help":
                return self._help()
            case "rules":
                return telling.without_markup(party.game.words.rules(party.info.options))
            case "chat":
                return self._chat(rest)
            case "back":
                return self._back(rest)
            case _ if party.state is None:
                return [f"Nothing is dealt yet. {telling.company(party.info.seats)}"]
            case "bot":
                return self._bot(rest)
            case "finish":
                return self._finish(rest)
            case "scores":
                return telling.sheet(party.game, party.state.view)
            case "table" if party.state.paused:
                return telling.result(party.game, party.state.view)
            case "table":
                return self._narrator.table(party.state.view, whole=True)
            case "hint":
                return await self._hint()
        return self.moves()

    def moves(self) -> list[str]:
        party = self._party
        state = party.state
        if state and state.view.in_the_open and party.next_up:
            state = party.next_up.state
        if not (state and state.moves):
            return ["There is no move to make just now."]
        return [f"{number}. {move}" for number, move in enumerate(state.moves, 1)]

    def _help(self) -> list[str]:
        party = self._party
        offered = {"hint": party.info.hints, "chat": party.lan, "back": bool(self._minded())}
        offered["bot"] = offered["finish"] = party.table is not None
        return [
            "On your turn, type the number of a listed move, or write the move out.",
            f"Moves look like: {party.game.move_examples}.",
            "At any time you can type:",
            *[f"{word}: {meaning}." for word, meaning in MEANINGS.items() if offered.get(word, True)],
        ]

    async def _hint(self) -> list[str]:
        game, state = self._party.game, self._party.state
        if not self._party.info.hints:
            return ["Hints are off at this table."]
        if not (state and state.moves):
            return ["A hint needs your turn, with your cards showing."]
        advice = await consult(game.coach().advise, state.view, [*map(game.read_move, state.moves)])
        if advice is None:
            return [NO_ADVICE]
        move = str(advice.move)
        number = f", number {state.moves.index(move) + 1}" if move in state.moves else ""
        return telling.aloud(game, state.view, [f"Hint: {move}{number}", advice.reason])

    def _chat(self, text: str) -> list[str]:
        if not self._party.lan:
            return ["Chat is for tables on a network."]
        if not text:
            return ["Put your message after the word, as in: chat good luck"]
        self._party.chat(text)
        return []

    def _bot(self, name: str) -> list[str]:
        if not (table := self._party.table):
            return [_HOST_ONLY]
        people = [player for player in table.players if not player.bot_level]
        for player in people:
            if name_key(name) == name_key(player.name):
                table.give_to_bot(player)
                return []
        choices = listed([f"bot {player.name}" for player in people], "or")
        return [f"Say whose seat: {choices}." if people else "Bots are playing every seat already."]

    def _finish(self, confirmation: str) -> list[str]:
        if not (table := self._party.table):
            return [_HOST_ONLY]
        if confirmation.lower() != "now":
            return ["That ends the match for good, without scoring this round. If you are sure, type: finish now"]
        table.finish_now()
        return []

    def _back(self, name: str) -> list[str]:
        minded = self._minded()
        chosen = [seat for owner, seat in minded.items() if name_key(name) in ("", name_key(owner))]
        if not minded:
            return ["No bot is playing for anybody here."]
        if len(chosen) != 1:
            return [f"Say who is back: {listed([f'back {owner}' for owner in minded], 'or')}."]
        chosen[0].take_back()
        return []

    def _minded(self) -> dict[str, Seat]:
        """The seats here that a bot is playing, by their owners' names."""
        party = self._party
        return {
            party.info.seats[seat.state.seat].name: seat
            for seat in party.seats
            if seat not in party.people and seat.state and seat.state.seat is not None
        }
