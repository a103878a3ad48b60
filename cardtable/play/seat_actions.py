"""The one list of what can be done to a seat, before and after the deal."""

from collections.abc import Callable
from functools import partial

from cardtable.core.legs import arrival_standing, leavers
from cardtable.core.questions import Answer, Answers, Choices, Question, TextQuestion
from cardtable.core.standings import ScoringRules, Standing
from cardtable.play.figures import ask_figures, ask_head_start, has_figures
from cardtable.play.party import Party
from cardtable.play.people import EVERYWHERE, is_ours, rename_at_table, which_person
from cardtable.storage.people import is_stand_in
from cardtable.table import commands as do
from cardtable.table.changes import check_arrival, is_needed
from cardtable.table.messages import SeatInfo

Home = Callable[[str], Question | None]  # makes the page to go back to, given any news for the top of it
WithStart = Callable[[Standing | None], do.Command]


def no_page(_news: str) -> None:
    """A `Home` for a screen that shows the players itself, and is under the questions all the while."""


def usual_level(party: Party) -> str:
    """Choose a new bot's level: as good as those already there."""
    return next((seat.level for seat in party.info.seats if seat.is_bot), party.game.nearest_level("normal"))


def own_answers(party: Party) -> Answers:
    """List what the people here can do about themselves, when somebody else is in charge."""
    actions = SeatActions(party, no_page)
    if len(party.own) == 1:
        return {row.label: row.then for row in actions.own_rows(party.own[0])}
    answers: Choices = {}
    for each in party.own:
        answers[f"{each.name}'s seat"] = partial(actions.about, each.id)
    return answers


class SeatActions:
    """Each question is made when it is asked, since the table goes on meanwhile."""

    def __init__(self, party: Party, home: Home) -> None:
        self.party, self._home = party, home
        self.back = Answer("back", "Back", self.home)

    def home(self) -> Question | None:
        return self._home("")

    def send(self, command: do.Command) -> Question | None:
        """Send a command, and go back. A table on another computer answers later, and the page then refreshes."""
        party, match_before = self.party, self.party.info.match
        party.command(command)
        if party.info.match != match_before:
            return self._home(f"Done. The {party.game.round_word} is dealt again.")
        return self.home()

    def find(self, player_id: int) -> SeatInfo | None:
        return next((each for each in self.party.info.known if each.id == player_id), None)

    @property
    def scoring(self) -> ScoringRules:
        return self.party.game.scoring(self.party.info.options)

    @property
    def in_play(self) -> bool:
        return bool(self.party.state and not self.party.state.over)

    def about(self, player_id: int) -> Question | None:
        """Ask what to do about one player."""
        player = self.find(player_id)
        if player is None or not (self.party.in_charge or player in self.party.own):
            return self.home()
        rows = self._rows(player) if self.party.in_charge else self.own_rows(player)
        text = f"{player.name}'s seat"
        if player in self.party.info.left:
            text = f"{player.name} has left."
            if player.no_device:
                text += " To come back on a phone or another computer, they join this table and ask for their seat."
        return Question.of(text, [self.back, *rows], partial(self.about, player_id))

    def own_rows(self, player: SeatInfo) -> list[Answer]:
        rows = []
        if seat := self.party.minded.get(player.name):
            rows.append(Answer("take-back", "Take my seat back", seat.take_back))
        rows.append(Answer("rename", "Change my name", partial(self._ask_new_name, player)))
        if self.party.state:
            rows.append(self._leave_or_stay(player))
        return rows

    def _rows(self, player: SeatInfo) -> list[Answer]:
        party, info, name = self.party, self.party.info, player.name
        if player in info.left:
            return self._ways_back(player)
        rename = Answer("rename", "Rename", partial(self._ask_new_name, player))
        if player.leaving:
            return [self._leave_or_stay(player), rename]
        rows = self._who_plays(player) if party.state else self._order(player)
        rows += [rename, *self._help(player)]
        if party.state:
            rows.append(self._leave_or_stay(player))
            if party.runs_table and not (player.is_bot or player.at_keyboard):
                rows.append(Answer("remove", "Remove from the table", partial(self._confirm_removal, name)))
        elif party.runs_table or name != info.leader:
            rows.append(self.command_row("remove", "Remove", do.Vacate(name)))
        return rows

    def _ways_back(self, player: SeatInfo) -> list[Answer]:
        """List how somebody who has left can be dealt in. With no device, that is only at the host's keyboard."""
        name = player.name
        if player.no_device and not self.party.runs_table:
            return []
        label = f"{name} comes back, at this keyboard" if player.no_device else f"{name} comes back"
        return [Answer("come-back", label, partial(self.deal_in, name, partial(do.ComeBack, name), player.id))]

    def command_row(self, answer_id: str, label: str, command: do.Command) -> Answer:
        return Answer(answer_id, label, partial(self.send, command))

    def _order(self, player: SeatInfo) -> list[Answer]:
        filled, rows = self.party.info.known, []
        if player != filled[0]:
            rows.append(self.command_row("up", "Move up", do.Shift(player.name, -1)))
        if player != filled[-1]:
            rows.append(self.command_row("down", "Move down", do.Shift(player.name, 1)))
        return rows

    def _who_plays(self, player: SeatInfo) -> list[Answer]:
        """List the ways to put a seat into other hands, for now or for good."""
        name, is_host, rows = player.name, self.party.runs_table, []
        has_cards = self.in_play and player in self.party.info.seats
        if has_cards and player.is_bot and is_host:
            who = f"Who takes over {name}'s cards and score, at this keyboard?"
            here = [each.name for each in self.party.info.known]
            ask = partial(which_person, who, lambda to: self.send(do.HandOver(name, to)), here, self.back)
            rows.append(Answer("hand-over", "Somebody takes over this seat", ask))
        if has_cards and not player.level:
            which = partial(self._ask_level, f"Who plays for {name}?", "normal", partial(do.GiveToBot, name))
            rows.append(Answer("bot", "Let a bot play for now", which))
        if has_cards and player.minded and not (player.away and is_host):
            rows.append(self.command_row("take-back", f"{name} takes the seat back", do.TakeBack(name)))
        if has_cards and player.away and is_host and (player.minded or not player.waited_for):
            rows.append(self.command_row("wait", f"Wait for {name}, with no bot", do.WaitFor(name)))
        if player.away and is_host:
            rows.append(self.command_row("keyboard", f"{name} plays on at this keyboard", do.MoveToKeyboard(name)))
        return rows

    def _help(self, player: SeatInfo) -> list[Answer]:
        """List the ways to even out a match: a bot's level, a person's hints, and the figures to start on."""
        name, scoring, rows = player.name, self.scoring, []
        set_start = partial(do.SetStart, name)
        if player.is_bot and len(self.party.game.levels) > 1:
            which = partial(self._ask_level, f"How good is {name}?", player.level, partial(do.SetLevel, name))
            rows.append(Answer("level", f"Level: {player.level}", which))
        elif self.party.info.table_hints and not player.is_bot:
            label = "No hints" if player.hints else "Allow hints"
            rows.append(self.command_row("hints", label, do.SetHints(name, not player.hints)))
        if has_figures(scoring) and not self.in_play:
            ask = partial(ask_head_start, scoring, name, player.start, lambda start: self.send(set_start(start)))
            rows.append(Answer("start", "Head start", ask))
        elif has_figures(scoring) and player in self.party.info.joining:
            ask = partial(self._ask_figures, name, set_start, "Keep that", player.id)
            rows.append(Answer("start", "Start on other figures", ask))
        return rows

    def _leave_or_stay(self, player: SeatInfo) -> Answer:
        name = player.name
        if player.leaving:
            label = "Stay after all" if self.in_play else "Play the next match after all"
            return self.command_row("stay", label, do.ComeBack(name))
        if player in self.party.info.joining:
            return self.command_row("leave", "Do not join after all", do.Drop(name))
        if self.in_play:
            return Answer("leave", "Leave for good", partial(self._confirm_leaving, name))
        return self.command_row("leave", "Sit out the next match", do.Drop(name))

    def _confirm_leaving(self, name: str) -> Question:
        game, info, state = self.party.game, self.party.info, self.party.state
        everyone = [*info.seats, *info.joining]
        player = next(each for each in everyone if each.name == name)
        then = (
            "The score stays on the sheet, but cannot win. "
            f"If anybody has moved, a bot finishes this {game.round_word}; if not, it is dealt again."
        )
        if state and not player.level and is_needed(game, state.view, everyone, player.id):
            then = f"{game.title} cannot go on with fewer, so a bot gets their cards and score."
        return Question(
            f"Is {name} leaving for good? {then}",
            {"No, play on": self.home, f"{name} leaves": partial(self.send, do.Drop(name))},
        )

    def _confirm_removal(self, name: str) -> Question:
        return Question(
            f"Remove {name}? Their device is shut out, and a bot gets their cards and score for good.",
            {"No, play on": self.home, f"Remove {name}": partial(self.send, do.SendAway(name))},
        )

    def _ask_level(self, text: str, usual: str, command: Callable[[str], do.Command]) -> Question:
        levels = sorted(self.party.game.levels, key=lambda level: level != usual)
        return Question.of(text, [self.command_row(each, f"{each.title()} bot", command(each)) for each in levels])

    def _ask_new_name(self, player: SeatInfo) -> TextQuestion:
        name = player.name
        rename = partial(rename_at_table, self.party, player, then=self.home)
        note = EVERYWHERE if is_ours(self.party, player) and not is_stand_in(name) else ""
        return TextQuestion(f"A new name for {name}:", rename, name, note)

    # Somebody new, or back

    def check_room(self) -> None:
        """Raise ValueError if nobody more can be dealt in, so that it is said before anything is typed."""
        info, state = self.party.info, self.party.state
        if state:
            check_arrival(self.party.game, state.view, [*info.seats, *info.joining], columns=0)

    def deal_in(self, name: str, command: WithStart, player_id: int = 0) -> Question | None:
        """Send a command that seats somebody, after asking what they start on if there is a choice."""
        self.check_room()
        if self.in_play and has_figures(self.scoring):
            return self._ask_figures(name or "The bot", command, f"Deal {name or 'it'} in", player_id)
        return self.send(command(None))

    def _ask_figures(self, name: str, command: WithStart, verb: str, player_id: int) -> Question:
        assert self.party.state is not None
        view, scoring = self.party.state.view, self.scoring
        usual = arrival_standing(scoring, view, player_id)
        why = "That is level with whoever is doing worst, and follows them until the deal."
        if any(column.player == player_id for column in leavers(view)):
            why = scoring.comeback_rule
        return ask_figures(scoring, name, usual, lambda start: self.send(command(start)), verb, why)
