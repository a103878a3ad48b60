"""A game's full rules, and its page of strategy."""

from typing import Any

from textual.app import ComposeResult
from textual.widgets import Markdown

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.ui.kit.reading import Document


class MarkdownPage(Document):
    DEFAULT_CSS = """
    MarkdownPage MarkdownTableContent { keyline: none; grid-gutter: 0 1; }
    MarkdownPage Markdown { padding: 0; background: $background; }
    MarkdownPage MarkdownH1, MarkdownPage MarkdownH2 { margin: 1 0; color: $accent; text-style: bold; }
    """

    _text: str

    def body(self) -> ComposeResult:
        yield Markdown(self._text, open_links=False)


class RulesScreen(MarkdownPage):
    def __init__(self, game: Game[Any], options: Options | None = None) -> None:
        """With `options`, the rules as that table has them."""
        super().__init__()
        self.heading, self.subheading = game.title, "rules" if options is None else "rules at this table"
        self._text = game.words.rules(options)


class StrategyScreen(MarkdownPage):
    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self.heading, self.subheading, self._text = game.title, "strategy", game.strategy()
