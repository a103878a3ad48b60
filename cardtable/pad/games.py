"""Which games have a score pad: those whose package has a `pad` module."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Option, read_options
from cardtable.core.pad.scorer import Scorer
from cardtable.core.text import listed
from cardtable.games import GAMES


def pad_games() -> list[Game[Any]]:
    return [game for game in GAMES.values() if _has_pad(game)]


def scorer_for(game: Game[Any]) -> type[Scorer[Any]]:
    """Raises ValueError if the game has no pad."""
    if not _has_pad(game):
        raise ValueError(f"{game.title} has no score pad. These have: {listed([each.key for each in pad_games()])}.")
    scorer: type[Scorer[Any]] = import_module(f"{type(game).__module__}.pad").SCORER
    return scorer


def pad_options(game: Game[Any]) -> list[Option]:
    return [*game.options, *scorer_for(game).options]


def opening(game: Game[Any], players: tuple[str, ...], options: Mapping[str, object] | None) -> Scorer[Any]:
    """The standings before the first round. Raises ValueError saying which options are allowed."""
    return scorer_for(game)(players, read_options(pad_options(game), options))


def _has_pad(game: Game[Any]) -> bool:
    package = import_module(type(game).__module__)
    return hasattr(package, "__path__") and find_spec(f"{package.__name__}.pad") is not None
