"""A score pad, and the file in which every change to it is kept as it is made."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from msgspec import Struct, structs

from cardtable.core.game import Game
from cardtable.core.options import Value, read_options
from cardtable.core.pad.scorer import Scorer
from cardtable.games import GAMES
from cardtable.pad.draft import Draft
from cardtable.pad.games import opening, pad_options
from cardtable.pad.ledger import Entry, Finish, Leaving, Round, Step, consequences, follow
from cardtable.storage.saves import PAD_FORMAT, BadSave, Journal, Lines, latest, summarise


class _Header(Struct, kw_only=True):
    format: str = PAD_FORMAT
    version: int = 1
    game: str
    rules: int
    options: dict[str, Value]
    players: list[str]
    started: str = ""


class _Typing(Struct, tag_field="do", tag="type", omit_defaults=True):
    """The unfinished round, whole."""

    answers: dict[str, str]
    turn: int = 1


class _Write(Struct, tag_field="do", tag="write", omit_defaults=True, kw_only=True):
    at: int | None = None  # the entry to replace, counting from 1; None adds one
    entry: Entry | None = None  # None strikes it out
    scores: tuple[int, ...]
    totals: tuple[tuple[int, ...], ...] | None = None  # after each round; left out where a round is only added
    winners: tuple[int, ...] = ()


class Pad:
    """Nothing here fails for want of a disk: `trouble` says so, and the pad goes on."""

    def __init__(self, game: Game[Any], players: Sequence[str], options: Mapping[str, object] | None = None) -> None:
        """A pad that is not saved. Raises ValueError saying which players and options are allowed."""
        self.game = game
        self.players = game.check_players(players)
        self.options = read_options(pad_options(game), options)
        self.steps: list[Step] = []
        self.news = ""  # what the last change came to, with players as mentions
        self.exported: Path | None = None  # since the last change
        self.turn = 1  # of the round in play, for a game that counts them
        self._opening = opening(game, self.players, self.options)
        self._typed: dict[str, str] = {}
        self._journal: Journal | None = None

    @classmethod
    def start(cls, game: Game[Any], players: Sequence[str], options: Mapping[str, object] | None = None) -> Self:
        """A new pad among the saves."""
        pad = cls(game, players, options)
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        header = _Header(
            game=game.key, rules=game.rules_version, options=pad.options, players=list(pad.players), started=now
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
    def now(self) -> Scorer[Any]:
        return self.steps[-1].after if self.steps else self._opening

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    @property
    def trouble(self) -> str:
        return self._journal.trouble if self._journal else ""

    @property
    def is_blank(self) -> bool:
        return not self.steps and not self._typed and self.turn == 1

    def next_round(self) -> Draft | None:
        """With whatever was typed for it before. None once the match is over."""
        return None if self.now.winners else Draft(self.now, self.now.playing, self._typed)

    def reopen(self, index: int) -> Draft | None:
        """A round to correct. None for any other entry, which can only be struck out."""
        step = self.steps[index]
        if not step.counts or not isinstance(step.entry, Round):
            return None
        return Draft(step.before, step.entry.dealt, step.entry.answers, index)

    def keep(self, draft: Draft) -> None:
        """Save a new round as far as it has got. A correction changes nothing until it is scored."""
        typed = {key: text for key, text in draft.answers.items() if text}
        if draft.index is None and typed != self._typed:
            self._typed = typed
            self._append(_Typing(typed, self.turn))

    def count_turn(self, step: int) -> None:
        """One past the game's last turn means that the turns are up."""
        turn = min(max(self.turn + step, 1), self.now.turns + 1)
        if turn != self.turn:
            self.turn = turn
            self._append(_Typing(self._typed, turn))

    def score(self, draft: Draft) -> None:
        self._write(draft.index, draft.entry)

    def leave(self, seat: int) -> None:
        self._write(None, Leaving(seat))

    def finish(self) -> None:
        self._write(None, Finish())

    def strike_out(self, index: int) -> None:
        self._write(index, None)

    def retry(self) -> None:
        """Write whatever a failed write left owing."""
        if self._journal and self.trouble:
            self._journal.flush()

    def save_elsewhere(self, folder: Path) -> Path:
        """Copy the whole pad to a new file in `folder`. Raises ValueError naming the cause."""
        if self._journal is None:
            raise ValueError("This pad has no file to copy.")
        return self._journal.copy_to(folder)

    def close(self, *, keep: bool = True) -> None:
        """`keep=False` deletes the file."""
        if self._journal:
            self._journal.close(keep=keep)
            latest()  # any search of the folder happens now, and not while the next launch waits

    def _write(self, index: int | None, entry: Entry | None) -> None:
        self._change(index, entry)
        line = _Write(entry=entry, scores=self.now.scores, winners=self.now.winners)
        if index is not None or not isinstance(entry, Round):
            totals = tuple([row.totals for row in self.now.sheet])
            line = structs.replace(line, at=None if index is None else index + 1, totals=totals)
        self._append(line)

    def _change(self, index: int | None, entry: Entry | None) -> None:
        """Raises ValueError, changing nothing, if the entry has no place there."""
        old, start = self.now, self._place(index, entry, len(self.steps))
        before = old if index is None else self.steps[index].before
        later = [step.entry for step in self.steps[start + 1 :]]
        steps = follow(before, later if entry is None else [entry, *later])
        if entry is not None and not steps[0].counts:
            raise ValueError("it cannot be scored")
        self.steps[start:], self.exported = steps, None
        if index is not None:
            done = "Struck out." if entry is None else f"{old.noun.title()} {len(before.sheet) + 1} is corrected."
            self.news = " ".join([done, *consequences(old, self.now, self.steps)])
        else:
            self.news = self.now.news
            if isinstance(entry, Round):
                self._typed, self.turn = {}, 1

    def _place(self, index: int | None, entry: Entry | None, entries: int) -> int:
        """Where a change falls among so many entries. Raises ValueError."""
        if not (entry is not None if index is None else 0 <= index < entries):
            raise ValueError("there is no such entry")
        if isinstance(entry, Round) and not 2 <= len(entry.dealt) == len({*entry.dealt} & {*range(len(self.players))}):
            raise ValueError("the seats do not fit the players")
        return entries if index is None else index

    def _append(self, line: _Typing | _Write) -> None:
        if self._journal:
            self._journal.append(line)

    @classmethod
    def _rebuild(cls, lines: Lines) -> Self:
        if not summarise(lines).is_pad:
            raise BadSave(lines.path, "it is a match, not a score pad")
        changes: dict[int, _Typing | _Write] = lines.rest(_Typing | _Write)  # type: ignore[arg-type]
        # A correction scores every later round again, so only the last one's scores are worth working out.
        corrections = [number for number, line in changes.items() if isinstance(line, _Write) and line.at is not None]
        if corrections:
            with suppress(BadSave):  # checking every line then finds the one at fault
                return cls._replay(lines, changes, check_from=corrections[-1])
        return cls._replay(lines, changes, check_from=0)

    @classmethod
    def _replay(cls, lines: Lines, changes: dict[int, _Typing | _Write], check_from: int) -> Self:
        """Entries before the line `check_from` are gathered, and scored together on reaching it."""
        header = lines.header(_Header)
        try:
            pad = cls(GAMES[header.game], header.players, header.options)
        except ValueError as error:
            raise lines.damaged(1, str(error)) from None
        gathered: list[Entry] = []
        for number, line in changes.items():
            if isinstance(line, _Typing):
                pad._typed, pad.turn = line.answers, min(max(line.turn, 1), pad.now.turns + 1)
                continue
            index = None if line.at is None else line.at - 1
            try:
                if number < check_from:
                    place = pad._place(index, line.entry, len(gathered))
                    gathered[place : place + 1] = [] if line.entry is None else [line.entry]
                    if index is None and isinstance(line.entry, Round):
                        pad._typed, pad.turn = {}, 1
                    continue
                if number == check_from:
                    pad.steps = follow(pad.now, gathered)
                pad._change(index, line.entry)
                if (line.scores, line.winners) != (pad.now.scores, pad.now.winners):
                    raise ValueError("its scores are not what its cards give")
            except ValueError as error:
                if header.rules < pad.game.rules_version:
                    raise BadSave(lines.path, "it was kept under earlier rules; its scores are still listed") from None
                raise lines.damaged(number, str(error)) from None
        return pad
