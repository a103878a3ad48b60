"""The Players page: everybody at the table on one row each, with the requests that wait for an answer.

`players_page` is the whole page. A screen that shows the rows itself, as a lobby does, takes them from `PlayerList`.
"""

from functools import partial

from cardtable.core.game import MOST_SEATS
from cardtable.core.questions import MOST_ROWS, Answer, Question, fold
from cardtable.core.text import check_name, check_names, listed, name_key, plural
from cardtable.play import table_options
from cardtable.play.asking import guest_may_approve
from cardtable.play.party import Party
from cardtable.play.people import which_person
from cardtable.play.seat_actions import Home, SeatActions, no_page, usual_level
from cardtable.play.seat_words import seat_status
from cardtable.table import commands as do
from cardtable.table.messages import SeatInfo, SeatRequest

CHANGE_PLAYERS = "Change who is playing"


def players_page(party: Party, news: str = "") -> Question | None:
    """Make the Players page, before or after the deal. None unless the party is in charge."""
    if not party.in_charge:
        return None
    players = PlayerList(party, partial(players_page, party))
    rows = [Answer("back", "Back to the table" if party.state else "Back")]
    text = "Choose a player to change their seat."
    if party.state and party.state.over:
        text = "Who plays next?"
        rows.append(Answer("rematch", "Rematch", partial(party.command, do.Rematch())))
        rows.append(Answer("another-game", "Another game", partial(another_game, party)))
    rows += fold(players.rows, MOST_ROWS - len(rows), back=players.back)
    return Question.of(news or text, rows, partial(players_page, party, news))


def another_game(party: Party) -> Question:
    """Offer the choice of games, with a way to change the players first."""
    games = table_options.another_game(party)
    return Question(games.text, {**games.answers, CHANGE_PLAYERS: partial(players_page, party)})


class PlayerList:
    """The rows of the Players page. Whatever they lead to ends at `home`."""

    def __init__(self, party: Party, home: Home = no_page) -> None:
        self._party, self._actions = party, SeatActions(party, home)

    @property
    def back(self) -> Answer:
        return self._actions.back

    def rows(self) -> list[Answer]:
        """Make all the rows. With more than a page of them, those that wait for an answer come first."""
        rows = [*self.people(), *self.more()]
        if len(self.people()) > MOST_SEATS - 1:
            waiting = {row.id for row in self.requests()}
            rows.sort(key=lambda row: row.id not in waiting)
        return rows

    def people(self) -> list[Answer]:
        """Make a row for each player and each watcher who would like a new seat, and one for the other watchers."""
        party, rows = self._party, []
        for each in party.info.known:
            label = f"{each.name}: {seat_status(party, each)}"
            rows.append(Answer(f"player-{each.id}", label, partial(self._player, each.id)))
        for request in party.info.requests:
            if not request.player:
                rows.append(self._watcher_row(request.watcher, "would like a seat"))
        names = self._only_watching()
        if len(names) == 1:
            rows.append(self._watcher_row(names[0], "watching"))
        elif names:
            named = names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"]
            rows.append(Answer("watchers", f"Watching: {listed(named)}", self._which_watcher))
        return rows

    def requests(self) -> list[Answer]:
        """Pick out the rows of those whose seat is asked for, or who would like a new one."""
        ids = {
            f"player-{each.player}" if each.player else f"watcher-{each.watcher}" for each in self._party.info.requests
        }
        return [row for row in self.people() if row.id in ids]

    def more(self) -> list[Answer]:
        """Make the rows that are about nobody yet: adding a player, and what the table allows."""
        party, rows = self._party, []
        label = "Add a person or a bot" if party.runs_table else "Add a bot"
        if party.state:
            rows.append(Answer("add", label, self._add))
        elif free := len(party.info.seats) - len(party.info.known):
            rows.append(Answer("add", f"{label} ({plural(free, 'seat')} free)", self._add))
        return [
            *rows,
            Answer(
                "rules",
                "Hints, undo and timer" if party.game.has_coach else "Undo and timer",
                partial(table_options.table_rules, party, self._actions.back),
            ),
        ]

    # Requests

    def _requests(self, player: SeatInfo) -> list[SeatRequest]:
        return [each for each in self._party.info.requests if each.player == player.id]

    def _player(self, player_id: int) -> Question | None:
        player = self._actions.find(player_id)
        if player and self._requests(player):
            return self._ask_approval(player_id)
        return self._actions.about(player_id)

    def _ask_approval(self, player_id: int) -> Question | None:
        party, actions = self._party, self._actions
        player = actions.find(player_id)
        if player is None or not (requests := self._requests(player)):
            return actions.home()
        name, rows = player.name, list[Answer]()
        if party.runs_table or guest_may_approve(party.info, player):
            text = f"A device is asking for {name}'s seat. Which word is on {name}'s own screen?"
            rows += [self._approval(player, each.word) for each in requests if party.runs_table or not each.approved]
        else:
            text = f"A device is asking for {name}'s seat. {name} is still connected, so only the host can move it."
        if any(each.approved for each in requests):
            text = f"{name}'s seat moves to another device at the next deal."
        for each in requests:
            rows.append(
                actions.command_row(f"turn-down-{each.word}", f"Turn down {each.word}", do.TurnDown(each.watcher))
            )
        not_now = actions.back._replace(label="Not now")
        shown = fold(lambda: rows, MOST_ROWS - 2, "More words", back=self.back)
        other = Answer("other", f"Something else about {name}", partial(actions.about, player_id))
        return Question.of(text, [not_now, *shown, other], partial(self._ask_approval, player_id))

    def _approval(self, player: SeatInfo, word: str) -> Answer:
        answer_id, label = f"approve-{word}", f"It shows {word}: give it the seat"
        if player in self._party.info.left:
            come_back = partial(self._actions.deal_in, player.name, partial(do.Approve, word), player.id)
            return Answer(answer_id, label, come_back)
        return self._actions.command_row(answer_id, label, do.Approve(word))

    # Watchers

    def _only_watching(self) -> list[str]:
        info = self._party.info
        listed_already = {*info.asking, *[each.name for each in info.left]}
        return [name for name in info.watchers if name not in listed_already]

    def _watcher_row(self, name: str, doing: str) -> Answer:
        if player := next((each for each in self._party.info.known if each.old_device == name), None):
            doing += f", on {player.name}'s old device"
        return Answer(f"watcher-{name}", f"{name}: {doing}", partial(self._watcher, name))

    def _which_watcher(self) -> Question:
        def rows() -> list[Answer]:
            return [self._watcher_row(name, "watching") for name in self._only_watching()]

        shown = fold(rows, MOST_ROWS - 1, back=self.back)
        return Question.of("Which watcher?", [self.back, *shown], self._which_watcher)

    def _watcher(self, name: str) -> Question | None:
        party, info, actions = self._party, self._party.info, self._actions
        if name not in info.watchers:
            return actions.home()
        deal_in = partial(actions.deal_in, name, partial(do.DealIn, name))
        rows = [actions.back, Answer("deal-in", f"Deal {name} in as a new player", deal_in)]
        for bot in info.seats:
            if bot.is_bot and not bot.leaving:
                command = do.DealIn(name, in_place_of=bot.name)
                rows.append(actions.command_row(f"replace-{bot.id}", f"Give {name} {bot.name}'s seat", command))
        if name in info.asking:
            rows.append(actions.command_row("turn-down", "Turn the request down", do.TurnDown(name)))
        if party.runs_table:
            rows.append(actions.command_row("remove", "Remove from the table", do.SendAway(name)))
        text = f"{name} would like a seat." if name in info.asking else f"{name} is watching."
        return Question.of(text, fold(lambda: rows, back=self.back), partial(self._watcher, name))

    # Somebody new

    def _add(self) -> Question:
        actions, usual = self._actions, usual_level(self._party)
        actions.check_room()
        rows = [actions.back]
        if self._party.runs_table:
            here = [each.name for each in self._party.info.known if each not in self._party.info.left]
            who = partial(which_person, "What is the new player's name?", self._add_person, here, self.back)
            rows.append(Answer("person", "A person at this keyboard", who))
        for level in sorted(self._party.game.levels, key=lambda level: level != usual):
            rows.append(Answer(level, f"{level.title()} bot", partial(actions.deal_in, "", partial(do.AddBot, level))))
        return Question.of("Who joins?", rows)

    def _add_person(self, typed: str) -> Question | None:
        info, name = self._party.info, check_name(typed)
        staying = [each.name for each in info.known if not each.leaving and each not in info.left]
        check_names([*staying, name], typed=False)
        returning = next((each.id for each in info.left if name_key(each.name) == name_key(name)), 0)
        return self._actions.deal_in(name, partial(do.AddPerson, name), returning)
