"""A score pad, whose every change is saved as it is made."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from msgspec import structs

from cardtable.core.game import Game
from cardtable.core.options import read_options
from cardtable.core.pad.card_words import Vocabulary
from cardtable.core.pad.scorer import Scorer
from cardtable.core.phrases import who
from cardtable.core.standings import Standing
from cardtable.core.text import check_name, name_key
from cardtable.games import GAMES
from cardtable.pad.draft import Draft
from cardtable.pad.file import COMEBACK_VERSION, READING, VERSION, Change, Header, Rename, Typing, Write
from cardtable.pad.first_reading import spelled_out
from cardtable.pad.games import opening, pad_options, pad_players, pad_seats
from cardtable.pad.ledger import Finish, Joining, Leaving, Ledger, LedgerEntry, LedgerLine, Round, consequences, follow
from cardtable.storage.export import export_sheet
from cardtable.storage.saves import BadSave, Journal, Lines, latest, summarise
from cardtable.table.lines import time_now

Options = Mapping[str, object] | None


class Pad:
    """The scores of a match played with real cards.

    Nothing here fails for want of a disk: `trouble` says so, and the pad goes on.
    """

    def __init__(
        self, game: Game[Any], players: Sequence[str], options: Options = None, starts: Sequence[Standing] = ()
    ) -> None:
        """A pad that is not saved. Raises ValueError saying which players, options and head starts are allowed."""
        self.game = game
        self._ledger = Ledger(pad_players(game, players))
        self.options = read_options(pad_options(game), options)
        self.starts = tuple(starts) or (Standing(),) * len(players)  # of those who were there at the start
        if len(self.starts) != len(players):
            raise ValueError("The head starts do not fit the players.")
        self.version = VERSION  # of its file
        self.ledger_lines: list[LedgerLine] = []
        self.news = ""  # what the last change came to, with players as mentions
        self.exported: Path | None = None  # since the last change
        self.turn = 1  # of the round in play, for a game that counts them
        self._opening = opening(game, self.players, self.options, self.starts)
        self._typed: dict[str, str] = {}
        self._journal: Journal | None = None

    @classmethod
    def start(
        cls, game: Game[Any], players: Sequence[str], options: Options = None, starts: Sequence[Standing] = ()
    ) -> Self:
        """A new pad among the saves."""
        pad = cls(game, players, options, starts)
        header = Header(
            game=game.key,
            rules=game.rules_version,
            options=pad.options,
            players=list(pad.players),
            starts=pad.starts if set(starts) - {Standing()} else (),
            started=time_now(),
        )
        pad._journal = Journal.create(f"{game.key}-pad", header)
        return pad

    @classmethod
    def open(cls, path: Path) -> Self:
        """Lock a saved pad, finished or not, to go on with it. Raises BadSave, leaving the file as it is."""
        journal, lines = Journal.open(path)
        try:
            pad = cls._rebuild(lines)
        except BadSave:
            journal.close()
            raise
        pad._journal = journal
        return pad

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone with a column, whether or not they are still playing."""
        return self._ledger.players

    @property
    def now(self) -> Scorer[Any]:
        return self.ledger_lines[-1].after if self.ledger_lines else self._opening

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    @property
    def journal(self) -> Journal | None:
        """Its file, for the questions on leaving."""
        return self._journal

    @property
    def trouble(self) -> str:
        return self._journal.trouble if self._journal else ""

    @property
    def is_blank(self) -> bool:
        return not self.ledger_lines and not self.under_way

    @property
    def under_way(self) -> bool:
        """Whether the pad has heard anything of the round in play."""
        return bool(self._typed) or self.turn > 1

    def next_round(self) -> Draft | None:
        """A draft of the next round, with whatever was typed for it before. None once the match is over."""
        return None if self.now.winners else Draft(self.now, self.now.playing, self._typed)

    def reopen(self, index: int) -> Draft | None:
        """A round to correct. None for any other entry, which can only be struck out."""
        line = self.ledger_lines[index]
        if not line.counts or not isinstance(line.entry, Round):
            return None
        return Draft(line.before, line.entry.dealt, line.entry.answers, index)

    def keep(self, draft: Draft) -> None:
        """Save a new round as far as it has got. A correction changes nothing until it is scored."""
        typed = {key: text for key, text in draft.answers.items() if text}
        if draft.index is None and typed != self._typed:
            self._typed = typed
            self._append(Typing(typed, self.turn))

    def count_turn(self, step: int) -> None:
        """Move the turn counter by `step`. One past the game's last turn means that the turns are up."""
        turn = min(max(self.turn + step, 1), self.now.turns + 1)
        if turn != self.turn:
            self.turn = turn
            self._append(Typing(self._typed, turn))

    def score(self, draft: Draft) -> None:
        self._write(draft.index, draft.entry)

    def leave(self, seat: int) -> None:
        self._write(None, Leaving(seat))

    def seat_for(self, name: str) -> int:
        """The column of somebody who left, or else a new one. Raises ValueError if they cannot be dealt in."""
        now, most = self.now, pad_seats(self.game)[-1]
        if now.closed:
            raise ValueError(now.closed)
        if len(now.playing) + len(now.waiting) >= most:
            raise ValueError(f"The table is full: {self.game.title} is for {most} players at most.")
        seat = next((seat for seat in now.left if name_key(self.players[seat]) == name_key(name)), len(self.players))
        if seat in now.waiting:
            raise ValueError(f"{self.players[seat]} is back at the next deal already.")
        if seat not in now.left:
            self._ledger.written(None, Joining(seat, check_name(name)))
        return seat

    def join(self, name: str, start: Standing | None = None, *, later: bool = False) -> None:
        """Deal in a newcomer, or somebody who left.

        With no `start`, they get what the rules give. Raises ValueError if they cannot be dealt in.
        """
        seat = self.seat_for(name)
        back = seat < len(self.players)
        self._write(None, Joining(seat, "" if back else check_name(name), start, later, keeps=back))

    def rename(self, seat: int, name: str) -> None:
        """Rename a player in every round, past ones too. Raises ValueError if it cannot be their name."""
        was = self.players[seat]
        self._settle(self._renamed([name if each == seat else other for each, other in enumerate(self.players)]))
        if self.players[seat] != was:
            self.news = f"The name is now {who(seat)}, in every {self.now.noun}."
            self._append(Rename(self.players))

    def finish(self) -> None:
        self._write(None, Finish())

    def strike_out(self, index: int) -> None:
        """Remove an entry. Raises ValueError if later entries depend on it."""
        self._write(index, None)

    def export(self) -> None:
        """Write the sheet to a CSV file.

        Raises ValueError. A pad of the first format exports just as it did then, with scores alone.
        """
        self.exported = export_sheet(self.game.title, self.now.whole_sheet, with_progress=self.version > 1)

    def close(self, *, keep: bool = True) -> None:
        """Close the pad's file. `keep=False` puts the file in the bin."""
        if self._journal:
            self._journal.close(keep=keep)
            latest()  # any search of the folder happens now, and not while the next launch waits

    def _write(self, index: int | None, entry: LedgerEntry | None) -> None:
        self._append(self._change(index, entry))

    def _line(self, index: int | None, entry: LedgerEntry | None, old: Scorer[Any]) -> Write:
        """The file's line for a change that has just been made to the `old` standings."""
        board = self.now.board
        made = tuple([each.standing.phases for each in board.columns]) if self.now.scoring.track(Standing()) else None
        line = Write(entry=entry, scores=self.now.scores, winners=self.now.winners, made=made)
        if line.winners:
            line = structs.replace(line, ended=time_now())
        if isinstance(entry, Round):
            line = structs.replace(line, reading=READING)
        if index is not None or not isinstance(entry, Round) or old.waiting:
            line = structs.replace(
                line,
                at=None if index is None else index + 1,
                players=None if self.players == old.players else self.players,
                totals=tuple([row.totals for row in self.now.sheet]),
                adjustments=tuple(board.adjustments()),
                steps=tuple([each.after.board.steps for each in self.ledger_lines if each.is_scored]) if made else None,
            )
        if isinstance(entry, Joining):
            line = structs.replace(line, version=COMEBACK_VERSION if entry.keeps else VERSION)
        return line

    def _change(self, index: int | None, entry: LedgerEntry | None) -> Write:
        """Add, replace or strike out an entry.

        Returns the line that records it. Raises ValueError, changing nothing, if the entry has no place there.
        """
        old, at = self.now, len(self.ledger_lines) if index is None else index
        self._settle(self._ledger.written(index, entry), at, must_count=entry is not None)
        if index is None:
            self.news = self.now.news
            if isinstance(entry, Round):
                self._typed, self.turn = {}, 1
        else:
            done = (
                f"{old.noun.title()} {len(self.ledger_lines[at].after.sheet)} is corrected." if entry else "Struck out."
            )
            self.news = " ".join([done, *consequences(old, self.now, self.ledger_lines)])
        return self._line(index, entry, old)

    def _settle(self, ledger: Ledger, changed: int = 0, *, must_count: bool = False) -> None:
        """Take a new ledger, and score it from the entry that `changed`. Other columns mean scoring it all."""
        first, kept = self._opening, self.ledger_lines[:changed]
        if ledger.players != first.players:
            first, kept = opening(self.game, ledger.players, self.options, self.starts), []
        ledger_lines = kept + follow(kept[-1].after if kept else first, ledger.entries[len(kept) :])
        if must_count and not ledger_lines[changed].counts:
            raise ValueError("it cannot be scored")
        self._ledger, self._opening, self.ledger_lines, self.exported = ledger, first, ledger_lines, None

    def _renamed(self, players: Sequence[str]) -> Ledger:
        """The ledger with these names. It also rewords the unfinished round."""
        keys = self.now.player_questions
        renamed = self._ledger.renamed(players, keys)
        self._typed = self._ledger.reworded(self._typed, range(len(self.players)), renamed.players, keys)
        return renamed

    def _append(self, line: Change) -> None:
        self.version = max(self.version, line.version)
        if self._journal:
            self._journal.append(line)

    @classmethod
    def _rebuild(cls, lines: Lines) -> Self:
        summary = summarise(lines)
        if not summary.is_pad:
            raise BadSave(lines.path, "it is a match, not a score pad")
        changes: dict[int, Change] = lines.rest(Change)  # type: ignore[arg-type]
        vocabulary = Vocabulary(GAMES[summary.game].pack)
        for line in changes.values():
            if isinstance(line, Write) and isinstance(line.entry, Round) and line.reading < READING:
                line.entry = spelled_out(line.entry, vocabulary)
        # Of the lines that score earlier rounds again, only the last one's scores are worth working out.
        if rescoring := [number for number, line in changes.items() if isinstance(line, Write) and line.rescores]:
            with suppress(BadSave):  # checking every line then finds the one at fault
                return cls._replay(lines, changes, check_from=rescoring[-1])
        return cls._replay(lines, changes, check_from=0)

    @classmethod
    def _replay(cls, lines: Lines, changes: dict[int, Change], check_from: int) -> Self:
        """Build a pad from its file's lines.

        Entries before the line `check_from` are gathered, and scored together on reaching it.
        """
        header = lines.header(Header)
        try:
            pad = cls(GAMES[header.game], header.players, header.options, header.starts)
        except ValueError as error:
            raise lines.damaged(1, str(error)) from None
        pad.version = max([header.version, *[line.version for line in changes.values()]])
        for number, line in changes.items():
            try:
                if number == check_from:
                    pad._settle(pad._ledger)
                pad._read(line, check=number >= check_from)
            except ValueError as error:
                if header.rules < pad.game.rules_version:
                    raise BadSave(lines.path, "it was kept under earlier rules; its scores are still listed") from None
                raise lines.damaged(number, str(error)) from None
        return pad

    def _read(self, line: Change, *, check: bool) -> None:
        """Apply one line of the file.

        Without `check`, it changes only the ledger and the unfinished round. Raises ValueError.
        """
        if isinstance(line, Typing):
            self._typed, self.turn = line.answers, min(max(line.turn, 1), self.now.turns + 1)
        elif isinstance(line, Rename):
            self._ledger = self._renamed(line.players)
            if check:
                self._settle(self._ledger)
        elif check:
            if not line.agrees_with(self._change(line.index, line.entry)):
                raise ValueError("its scores are not what its cards give")
        else:
            self._ledger = self._ledger.written(line.index, line.entry)
            if line.index is None and isinstance(line.entry, Round):
                self._typed, self.turn = {}, 1
