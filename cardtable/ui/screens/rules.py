"""A game's full rules."""

from typing import Any

from textual.app import ComposeResult
from textual.widgets import Markdown

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.ui.kit.reading import Document


class RulesScreen(Document):
    DEFAULT_CSS = """
    RulesScreen MarkdownTableContent { keyline: none; grid-gutter: 0 1; }
    RulesScreen Markdown { padding: 0; background: $background; }
    RulesScreen MarkdownH1, RulesScreen MarkdownH2 { margin: 1 0; color: $accent; text-style: bold; }
    """

    def __init__(self, game: Game[Any], options: Options | None = None) -> None:
        """With `options`, the rules as that table has them."""
        super().__init__()
        self.heading = f"{game.title} · rules{'' if options is None else ' at this table'}"
        self._text = game.words.rules(options)

    def body(self) -> ComposeResult:
        yield Markdown(self._text, open_links=False)
