"""How many keys a turn takes, when the normal bot's moves are made through the controls by the fewest keys.

The settings are the defaults, so a question about a blunder is counted. A lay counts as accepting the suggested one.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardtable import make_bot, new_match
from cardtable.core.controls.base import Controls
from cardtable.core.game import Game
from cardtable.core.moves import Draw, Move, unordered
from cardtable.core.view import View
from cardtable.games import GAMES
from cardtable.games.phase10.moves import Hit, Lay
from cardtable.games.underdog.moves import Hide
from cardtable.games.underten.moves import DECLARE
from cardtable.storage.settings import Settings

SEEDS = range(1000, 1010)
PLAYERS = ["Mia", "Raj", "Lu", "Tom"]
TABLES = [("underten", {}), ("underdog", {}), ("phase10", {"runs": "any-colour"}), ("phase10", {"runs": "one-colour"})]
SETTINGS = Settings()


class Decision(NamedTuple):
    view: View
    moves: Sequence[Move]
    move: Move


def decisions(game: Game[Any], options: dict[str, str], seed: int) -> Iterator[Decision]:
    match = new_match(game.key, PLAYERS, options=options, seed=seed)
    bot = make_bot(game.key, "normal", seed=seed)
    while match.to_act:
        seat = match.to_act[0]
        view, moves = match.view(seat), match.legal_moves(seat)
        move = bot.choose(view, moves)
        yield Decision(view, moves, move)
        match.play(seat, move)


def after(game: Game[Any], decision: Decision, actions: Sequence[str]) -> tuple[Controls[Any], Move | None]:
    """Fresh controls after these actions, and the move that the last one made."""
    controls, made = game.controls()(game, SETTINGS), None
    controls.show(decision.view, decision.moves)
    for action in actions:
        made = controls.act(action)
    return controls, made


def same(made: Move, wanted: Move) -> bool:
    if isinstance(wanted, Lay):
        return isinstance(made, Lay)
    return unordered(made) == unordered(wanted)


def fewest_keys(game: Game[Any], decision: Decision) -> int:
    """Search the actions, each of which is one key. The cursor goes only to cards of the move's rank."""
    wanted = decision.move
    faces = {card.face for card in wanted.uses()} or {"S"}
    ways: deque[tuple[str, ...]] = deque([()])
    seen = set()
    while ways:
        way = ways.popleft()
        for offer in after(game, decision, way)[0].offers():
            if offer.minor or offer.id == "hit-all" or (offer.id == "lay" and not isinstance(wanted, Lay)):
                continue
            controls, made = after(game, decision, (*way, offer.id))
            if made and same(made, wanted):
                return len(way) + 1
            hand, step = controls.hand, controls.step
            state = (hand.cursor, tuple(hand.marked), controls.pile, step and step.prompt(touch=False))
            if not made and state not in seen and (not hand.picked or hand.picked.face in faces):
                seen.add(state)
                ways.append((*way, offer.id))
    raise AssertionError(f"No keys make {wanted}.")


def hits_in_one_key(game: Game[Any], coming: Sequence[Decision]) -> int:
    """How many of the bot's next moves "Hit all" stands for: none, unless it plays the very same cards."""
    if not isinstance(coming[0].move, Hit):
        return 0
    hits = game.controls().shortcuts(coming[0].view, coming[0].moves).get("hit all", ())
    theirs = [each.move.card for each in coming[: len(hits)] if isinstance(each.move, Hit)]
    return len(hits) if Counter(theirs) == Counter(hit.uses()[0] for hit in hits) else 0


def count(game: Game[Any], options: dict[str, str]) -> tuple[int, Counter[str]]:
    """The turns, and the keys that each kind of move took."""
    turns, keys = 0, Counter[str]()
    for seed in SEEDS:
        coming = list(decisions(game, options, seed))
        turns += sum(isinstance(each.move, Draw | Hide) or each.move == DECLARE for each in coming)
        while coming:
            together = hits_in_one_key(game, coming)
            keys[coming[0].move.verb().lower()] += 1 if together else fewest_keys(game, coming[0])
            del coming[: together or 1]
    return turns, keys


def main() -> None:
    for key, options in TABLES:
        turns, keys = count(GAMES[key], options)
        kinds = ", ".join(f"{verb} {each / turns:.2f}" for verb, each in keys.most_common())
        print(
            f"{' '.join([key, *options.values()]):20}{turns:5} turns {keys.total() / turns:6.3f} keys: {kinds}",
            flush=True,
        )


if __name__ == "__main__":
    main()
