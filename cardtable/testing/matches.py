"""Plays one whole match, and holds it to what every game must do."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import asdict

from cardtable.core.cards import notation
from cardtable.core.game import Game
from cardtable.core.match import IllegalMove, Match, random_shuffle
from cardtable.core.moves import MOST_MOVES, Move, unordered
from cardtable.core.options import Options, read_options
from cardtable.core.scene import to_json
from cardtable.core.view import View
from cardtable.net.view_checks import check_view
from cardtable.storage.settings import Settings
from cardtable.testing.pages import check_plain, check_words
from cardtable.testing.secrecy import MaySee, Secrets
from cardtable.testing.state import twin_of

NAMES = ("Mia", "Raj", "Lu", "Tom", "Ada", "Kit")
LONGEST_MATCH = 20_000  # moves
_TRIED = 30  # of a seat's listed moves
_NONSENSE: list[Any] = ["", "draw", "throw", "pass", "lay /", None, 7]


class MatchCheck:
    def __init__(
        self,
        game: Game[Any],
        players: int,
        options: Options,
        *,
        face_up: Collection[str] = (),
        may_see: MaySee | None = None,
    ) -> None:
        self.game, self.options = game, read_options(game.options, options)
        self.label = f"{game.key} with {players} players and the options {dict(options)}"
        self.chance = random.Random(self.label)
        self.match = game.start(NAMES[:players], self.options, random_shuffle(self.chance.getrandbits(32)))
        self.secrets = Secrets(self.match, face_up, may_see)
        self.onlookers = [None, *range(players)]
        self.played: list[tuple[int, Move]] = []
        self._settings = Settings()

    def play(self) -> None:
        try:
            self._check_scoring()
            self._play_to_the_end()
        except Exception as error:
            latest = ", ".join(f"seat {seat}: {move}" for seat, move in self.played[-6:]) or "the deal"
            error.add_note(f"In {self.label}, after {latest}.")
            raise

    def _play_to_the_end(self) -> None:
        match, chance = self.match, self.chance
        bot = self.game.bot(self.game.levels[0])(1)
        while match.to_act:
            count = len(self.played)
            assert count < LONGEST_MATCH, f"The match has not ended after {count} moves."
            assert not match.winners, "There are winners, and yet somebody is to act."
            mover = chance.choice(match.to_act)
            moves = match.legal_moves(mover)
            assert moves, f"Seat {mover} is to act, but has no legal move."
            # Mostly a bot, since in some games random play hardly ever ends a round.
            move = chance.choice(moves) if chance.random() < 0.1 else bot.choose(match.view(mover), moves)
            if chance.random() < 6 / (count + 6):  # often at first, so that short matches are checked too
                self.check_turn(mover, move)
            rounds = len(match.sheet)
            match.play(mover, move)
            self.played.append((mover, move))
            self.secrets.follow()
            if len(match.sheet) > rounds:
                self.check_result()
        self.check_end()

    def check_turn(self, mover: int, move: Move) -> None:
        """Check the match just before `move` is made."""
        match, chance = self.match, self.chance
        seat = chance.choice(self.onlookers)
        for each in self.onlookers if len(self.played) < len(self.onlookers) else (seat, mover):
            self.secrets.check(each, chance)
        self._check_view(match.view(seat), [] if seat is None else match.legal_moves(seat))
        self._check_undo(mover, move)
        self._check_listed_moves()
        self._check_other_moves(self._made_up(match.view(mover)))
        self.check_controls(mover)
        self.check_bots(mover)

    def check_result(self) -> None:
        view = self.match.view(self.chance.choice(self.onlookers))
        self.check_cards(self.match)
        self._check_view(view, [])
        check_words(self.game, view, {event.kind: event for event in view.last.events}.values())
        numbers = [event.number for event in view.last.events]
        assert numbers == list(range(numbers[0], numbers[-1] + 1)), "Events must come from `_announce`."

    def check_end(self) -> None:
        match, view = self.match, self.match.view(None)
        assert view.last, "The match ended with no round scored."
        leaders = tuple(seat for seat, place in enumerate(view.places) if place == 1)
        assert match.winners == leaders, f"Nobody is to act, but the winners are {match.winners}, not {leaders}."
        sums = tuple(sum(row.points[seat] or 0 for row in view.sheet) for seat in range(len(view.players)))
        assert match.scores == sums, "The scores are not the sums of the rounds."
        self._check_listed_moves()
        self._check_other_moves([move for _, move in self.played[-2:]])

    def check_cards(self, match: Match[Any]) -> None:
        deck, pile, hands = match.usual_places()
        extra = Counter(chain(deck, pile, *hands)) - Counter(self.game.pack.cards)
        assert not extra, f"{notation(extra)} is in two places at once."

    def check_bots(self, mover: int) -> None:
        view, moves = self.match.view(mover), self.match.legal_moves(mover)
        for level in self.game.levels:
            first, again = (self.game.bot(level)(1).choose(view, moves) for _ in range(2))
            assert first == again, f"The {level} bot must take its random numbers from `chance`."
            twin_of(self.match).play(mover, first)

    def is_listed(self, move: Move, moves: Sequence[Move]) -> bool:
        """Whether a move that was accepted is one of these, but for the order of its cards."""
        return unordered(move) in map(unordered, moves)

    def _check_scoring(self) -> None:
        """A point must count the same way in the standings as it does for a head start or a newcomer."""
        twin = twin_of(self.match)
        before = twin.view(None).places
        twin.scores = (twin.scores[0] + 1, *twin.scores[1:])
        after = twin.view(None).places
        if before[0] == before[1] and after[0] != after[1]:
            high_wins = after[0] < after[1]
            assert self.game.scoring(self.options).high_wins == high_wins, (
                f"By `_standing` the {'most' if high_wins else 'fewest'} points win, "
                f"so `scoring` must give ScoringRules(high_wins={high_wins})."
            )

    def _check_listed_moves(self) -> None:
        match, game = self.match, self.game
        assert list(match.to_act) == sorted(set(match.to_act)), "`to_act` must be in order, with each seat once."
        for seat in range(len(match.players)):
            moves = match.legal_moves(seat)
            assert bool(moves) == (seat in match.to_act), f"Seat {seat} is to act, but has no legal move."
            assert len(moves) <= MOST_MOVES, f"A seat may have at most {MOST_MOVES} moves. Split the choice in two."
            assert len(set(map(unordered, moves))) == len(moves), f"Seat {seat} has a move that is listed twice."
            for move in self.chance.sample(moves, min(len(moves), _TRIED)):
                for text in (str(move), f" {move} ".swapcase().replace(" ", "  ")):
                    assert game.read_move(text) == move, f'"{text}" is not read back as {move!r}.'
                twin = twin_of(match)
                twin.play(seat, str(move))
                self.check_cards(twin)

    def _made_up(self, view: View) -> list[Any]:
        """Moves from earlier turns, nonsense, and each kind of move with neighbouring cards of this hand."""
        chance = self.chance
        moves = [move for _, move in chance.sample(self.played, min(len(self.played), 4))]
        texts = [chance.choice(_NONSENSE)]
        for verb in dict.fromkeys(example.split()[0] for example in self.game.move_examples.split(", ")):
            texts.append(f"{verb} {notation(view.hand[chance.randint(0, len(view.hand)) :][: chance.randint(1, 3)])}")
        return [*moves, *texts]

    def _check_other_moves(self, candidates: Sequence[Any]) -> None:
        match = self.match
        for move in candidates:
            seat = self.chance.choice([*match.to_act * 4, *range(len(match.players))])
            twin = twin_of(match)
            try:
                twin.play(seat, move)
            except IllegalMove as refusal:
                assert str(refusal).endswith("."), f'The refusal "{refusal}" should be a sentence, with a full stop.'
                check_plain("Refusals", str(refusal))
                assert vars(twin) == vars(match), f'"{move}" was refused, but changed the match.'
            else:
                made = self.game.read_move(move) if isinstance(move, str) else move
                assert self.is_listed(made, match.legal_moves(seat)), f'"{move}" was accepted, but is not listed.'

    def _check_undo(self, mover: int, move: Move) -> None:
        """An undo goes back to a snapshot, which copies lists, dicts and sets and shares all else."""
        before = twin_of(self.match, lambda card: card)
        twin = twin_of(before, lambda card: card)
        snapshot = twin.snapshot()
        twin.play(mover, move)
        vars(twin).update(snapshot)
        for name, value in vars(before).items():
            same = vars(twin)[name] == value or _fields(vars(twin)[name]) == _fields(value)
            assert same, f"Undo cannot restore {name}. Keep what changes in lists, dicts, sets and frozen values."

    def _check_view(self, view: View, moves: Sequence[Move]) -> None:
        game = self.game
        for name, value in asdict(view).items():
            try:
                hash(value)
            except TypeError:
                raise AssertionError(f"view.{name} can be changed. Use tuples, and no list, dict or set.") from None
        wire = msgspec.json.encode(view, enc_hook=str)
        sent = msgspec.json.decode(wire, type=game.view_type, dec_hook=lambda _, card: game.pack.card(card))
        assert sent == view, "The view changes on its way over the network. Check `view_type`, and its fields' types."
        check_view(game, view, moves, self.options)  # as a guest does
        check_words(game, view, view.events[-3:], moves[:_TRIED])

    def check_controls(self, mover: int) -> None:
        view, moves = self.match.view(mover), self.match.legal_moves(mover)
        controls = self.game.controls()(self.game, self._settings, touch=self.chance.random() < 0.5)
        controls.show(view, moves)
        to_json(controls.scene())
        controls.point_at(self.chance.choice(moves))
        to_json(controls.scene())


def _fields(value: object) -> object:
    """What to compare of an object that equals only itself."""
    return getattr(value, "__dict__", None) or value
