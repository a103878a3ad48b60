"""Which games have a score pad, and how one begins."""

from collections.abc import Mapping
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Option, read_options
from cardtable.core.pad.scorer import Scorer
from cardtable.core.text import listed
from cardtable.games import GAMES


def pad_games() -> list[Game[Any]]:
    return [game for game in GAMES.values() if game.scorer()]


def scorer_for(game: Game[Any]) -> type[Scorer[Any]]:
    """Raises ValueError if the game has no pad."""
    if (scorer := game.scorer()) is None:
        raise ValueError(f"{game.title} has no score pad. These have: {listed([each.key for each in pad_games()])}.")
    return scorer


def pad_options(game: Game[Any]) -> list[Option]:
    return [*game.options, *scorer_for(game).options]


def opening(game: Game[Any], players: tuple[str, ...], options: Mapping[str, object] | None) -> Scorer[Any]:
    """The standings before the first round. Raises ValueError saying which options are allowed."""
    return scorer_for(game)(players, read_options(pad_options(game), options))
