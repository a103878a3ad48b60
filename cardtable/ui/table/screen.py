"""The table screen. It holds a party, so it is the same for hot-seat, practice and LAN play."""

from collections.abc import Hashable, Sequence
from time import monotonic
from typing import Any

from textual import events
from textual.app import ComposeResult

from cardtable.core.moves import Move
from cardtable.core.view import View
from cardtable.play.coaching import NO_ADVICE, consult
from cardtable.play.party import Party
from cardtable.table.messages import Chat, Refusal, Update
from cardtable.table.table import CHAT_LENGTH
from cardtable.ui.door import Door
from cardtable.ui.drawing.cards import sentence
from cardtable.ui.drawing.lines import Line
from cardtable.ui.games.board import Board
from cardtable.ui.kit.fields import Field
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.page import Page
from cardtable.ui.table import sitting as timing
from cardtable.ui.table.felt import Felt
from cardtable.ui.table.side_doors import SideDoors
from cardtable.ui.table.sitting import Sitting

_REMARKS = 100


class TableScreen(Page):
    DEFAULT_CSS = """
    TableScreen #chat { display: none; dock: top; }
    """
    FULL = True
    AUTO_FOCUS = ""

    def __init__(self, party: Party, door: Door | None = None) -> None:
        super().__init__()
        self.party, self.door = party, door
        self.felt = Felt(self.prompt, self._clicked, self._dragged)
        self.doors = SideDoors(self)
        self._chat = Field(placeholder="Say something to the table", most=CHAT_LENGTH, id="chat")
        self._stale = True
        self._refusal = self._warning = ""
        self._last_touch = 0.0
        self._quiet = False  # whether the key or click in hand came after a quiet spell
        self._turn_told: object = None

    @property
    def sitting(self) -> Sitting | None:
        return self.felt.sitting

    def body(self) -> ComposeResult:
        yield self.felt
        yield self._chat

    def on_mount(self) -> None:
        self.party.listen(self._updated)
        self.catch_up()
        if self.party.lan and self.party.info.seeded:
            self.app.tell("This table is seeded, so its deals can be guessed.")

    def on_unmount(self) -> None:
        self.party.close()
        self.app.set_window_title("cardtable")

    def on_screen_resume(self) -> None:
        self._last_touch = monotonic()
        if self.party.table:
            self.party.table.bots.pace = self.app.pace
        self._redraw()

    def on_resize(self) -> None:
        self._redraw()

    def play(self, move: Move) -> None:
        self.party.move(move)

    def ask_to_quit(self) -> bool:
        return self.doors.leave(self.app.exit)

    # Following the table

    def catch_up(self) -> None:
        """Updates are gathered first, since a party's seats hear of one change one after another."""
        if not self._stale or not self.is_attached:
            return
        self._stale = False
        party, state, felt = self.party, self.party.state, self.felt
        if state is None:
            felt.sitting = None
        else:
            if felt.sitting is None or felt.sitting.info.match != party.info.match:
                felt.sitting, felt.remarks = Sitting(party, state, self.app.settings, self.play), []
                felt.sitting.board.open_page, felt.sitting.board.by_touch = self.doors.read, self.app.GUEST
            sitting = felt.sitting
            before = (sitting.stage, sitting.since, sitting.board.view.seat if sitting.stage else None)
            news = sitting.follow(state, monotonic())
            if before[2] != state.view.seat or (before[0] != sitting.stage and "result" in (before[0], sitting.stage)):
                felt.settle()
            if before[2] is not None and party.covered:
                self.app.clear_notifications()
            if self.app.settings["motion"] == "full":
                felt.fly(news)
                if sitting.since != before[1] and sitting.stage in ("result", "winner") and not sitting.reopened:
                    felt.celebrate()
            self._tell_of_turn(sitting)
        if party.info.warning != self._warning:
            self._warning = party.info.warning
            self.app.tell(self._warning or "The match is being saved again.")
        self._redraw()

    def _updated(self, update: Update) -> None:
        if isinstance(update, Chat):
            events = self.sitting.state.view.events if self.sitting else ()
            self.felt.remarks = [*self.felt.remarks[-_REMARKS:], (events[-1].number if events else 0, update)]
            if not self.sitting or self.sitting.stage in ("result", "winner"):
                self.app.clear_notifications()
                self.app.tell(f"{update.name}: {update.text}")
        elif isinstance(update, Refusal) and update.code != "stale-move":  # that was only a doubled key
            self._refusal = update.message
        if not self._stale:
            self._stale = True
            self.call_later(self.catch_up)

    def _tell_of_turn(self, sitting: Sitting) -> None:
        turn = None if sitting.due is None else (sitting.info.match, sitting.due)
        if turn != self._turn_told:
            self._turn_told, self._refusal = turn, ""
            name = "" if sitting.due is None else sitting.state.view.players[sitting.due]
            self.app.set_window_title(f"Your turn, {name}! - cardtable" if name else "cardtable")
            if name and self.party.lan and self.app.settings["bell"] == "on":
                self.app.bell()

    def _redraw(self) -> None:
        if self.sitting:
            self.heading, self.aside = self.describe(self.sitting)
        self.felt.repaint()
        self.refresh_bars()

    def describe(self, sitting: Sitting) -> tuple[str, str]:
        """The two ends of the title bar."""
        board, view = sitting.board, sitting.state.view
        where = {"result": f"result of {board.round_word} {view.last and view.last.round}", "winner": "the end"}
        notes = [board.aside * (self.layout_name != "narrow"), self.door.label if self.door else ""]
        heading = f"{board.game.title} · {where.get(sitting.stage) or board.game.words.heading(view)}"
        return heading, "NOT SAVED" if self._warning else " · ".join(filter(None, notes))

    def prompt(self) -> Line:
        """The one line that says what to do now."""
        palette, sitting, link = self.app.palette, self.sitting, self.party.connection
        if link.status != "up" and not (sitting and sitting.state.winners):
            return [(link.message or "The connection is lost. Trying again...", palette.alarmed)]
        if sitting is None:
            return [("Waiting for the deal.", palette.strong)]
        if self._refusal:
            return [(self._refusal, palette.alarmed)]
        board = sitting.board
        ink = palette.bright if board.message else palette.strong if board.moves else palette.plain
        return sentence(board.message or sitting.what_now(), board.view, board.game.pack, palette, ink)

    # Keys and clicks

    def keys(self) -> list[Key]:
        if self._chat.display:
            return [Key("enter", "Send", self._send_chat), Key("escape", "Back", self._close_chat, pinned=True)]
        sitting = self.sitting
        if sitting is None:
            return self.doors.keys()
        stages = {"result": self._result_keys, "winner": self.doors.winner_keys, "curtain": self._curtain_keys}
        return [*stages.get(sitting.stage, self._playing_keys)(sitting), *self.doors.keys()]

    def press(self, event: events.Key) -> bool:
        if self._chat.display:
            return super().press(event)
        if self._touched(event.time) and not super().press(event):
            self._hurry()
        self.follow()
        return True

    def title_clicked(self, spot: object) -> None:
        if spot == "aside" and self.door and self.is_active:
            self.door.open(self.app)

    def open_chat(self) -> None:
        self._chat.display = True
        self.set_focus(self._chat)

    def _touched(self, when: float) -> bool:
        """Note a key or a click, which skips any animation. False if it comes too soon after a result."""
        self.catch_up()
        self.felt.settle()
        self._refusal = ""
        sitting = self.sitting
        self._quiet = when - max(self._last_touch, sitting.since if sitting else 0) >= timing.QUIET
        self._last_touch = when
        if sitting is None:
            return True
        sitting.board.message = ""
        return sitting.stage != "result" or sitting.reopened or when - sitting.since >= timing.QUIET or not timing.QUIET

    def follow(self) -> None:
        self._stale = True
        self.catch_up()

    def _clicked(self, spot: Hashable) -> None:
        if not (self.is_active and self.layout_name):
            return
        self._close_chat()
        if self._touched(monotonic()) and (sitting := self.sitting):
            if spot == "banner":
                self._lift_curtain()
            elif spot == "prompt" and sitting.stage == "result":
                sitting.dismiss()
            elif spot in ("log", "scores"):
                self.doors.open_log() if spot == "log" else self.doors.open_sheet()
            elif sitting.stage in ("table", "curtain"):
                sitting.board.click(spot)
                self._hurry()
        self.follow()

    def _dragged(self, place: int, to: int) -> None:
        self._touched(monotonic())
        if self.sitting and not (board := self.sitting.board).step and max(place, to) < len(board.hand.cards):
            board.hand.shift(place, to)
        self.follow()

    def _playing_keys(self, sitting: Sitting) -> list[Key]:
        party, board = self.party, sitting.board
        keys = board.keys()
        if board.moves and party.shared:
            if party.covered:
                keys.append(Key("p", "Peek", sitting.peek))
            elif not any(key.name == "escape" for key in keys):
                keys.append(Key("escape p" if board.view.in_the_open else "escape", "Cover", party.cover))
        if board.moves and sitting.info.hints and not party.covered:
            keys.append(Key("h", "Hint", self._ask_for_hint))
        return [*keys, *self._waiting_keys(), *board.table_keys(self.app.palette), *board.order_keys()]

    def _curtain_keys(self, sitting: Sitting) -> list[Key]:
        show = [] if sitting.due is None else [Key("space", "Show my cards", self._lift_curtain)]
        if sitting.peeking is not None:
            show.append(Key("escape", "Back", sitting.peek))
        return [*show, *self._waiting_keys(), *sitting.board.table_keys(self.app.palette)]

    def _result_keys(self, sitting: Sitting) -> list[Key]:
        table = self.party.table
        if not (sitting.dismissed and sitting.state.paused):
            return [
                Key("enter space escape r" if sitting.reopened else "enter space", "Go on", sitting.dismiss),
                *self._waiting_keys(),
            ]
        return [Key("n", "Deal without waiting", table.end_pause)] if table else []

    def _waiting_keys(self) -> list[Key]:
        table, keys = self.party.table, []
        if minded := [seat for seat in self.party.seats if seat not in self.party.people]:
            keys += [] if self.party.people else [Key("t", "Take my seat back", minded[0].take_back)]
        if table and table.only_bots_left:
            keys.append(Key("f", "Skip to the result", table.race_to_result))
        if table and table.bot_to_act() and not self.party.next_up:
            keys.append(Key("enter", "Hurry", self._hurry))
        return keys

    def _hurry(self) -> None:
        if self.party.table and not self.party.next_up:
            self.party.table.bots.hurry()

    def _lift_curtain(self) -> None:
        if self._quiet or not timing.QUIET:
            self.party.uncover()
        elif self.sitting:
            self.sitting.board.message = "Hands off for a moment, then press Space."

    def _ask_for_hint(self) -> None:
        assert self.sitting is not None
        board = self.sitting.board
        board.message = "Thinking..."
        self.run_worker(self._hint(board, board.view, board.moves))

    async def _hint(self, board: Board[Any], view: View, moves: Sequence[Move]) -> None:
        advice = await consult(board.game.coach().advise, view, moves)
        self.catch_up()
        # The hand may have been covered, or the move made, in the meantime.
        if (board.view.seat, board.view.hand, board.moves) == (view.seat, view.hand, moves):
            if advice:
                board.point_at(advice.move)
            board.message = advice.reason if advice else NO_ADVICE
            self._redraw()

    def _send_chat(self) -> None:
        self.party.chat(self._chat.value)
        self._chat.clear()
        self._close_chat()

    def _close_chat(self) -> None:
        self._chat.display = False
        self.set_focus(None)
