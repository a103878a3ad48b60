"""Turns the settings and what the terminal can do into a palette, a Textual theme and filters."""

import locale
import os
import sys

from textual.filter import LineFilter
from textual.theme import Theme

from cardtable.storage.settings import Settings
from cardtable.ui.drawing.palette import palette_for
from cardtable.ui.filters import AsciiOnly, NoColours

_COLOURS: dict[str | None, int] = {"standard": 16, "windows": 16, "256": 256}


class Look:
    def __init__(self, settings: Settings, colour_system: str | None, *, ascii_only: bool, unicode: bool) -> None:
        ascii_only = ascii_only or not unicode or settings["ascii"] == "on"
        colours = 0 if os.environ.get("NO_COLOR") else _COLOURS.get(colour_system, 2**24)
        self.palette = palette_for(settings["theme"], settings["deck"], colours, ascii_only)
        self.filters: list[LineFilter] = []
        if ascii_only:
            self.filters.append(AsciiOnly(keep_letters=unicode))
        if not colours:
            self.filters.append(NoColours())

    @property
    def theme(self) -> Theme:
        """For Textual's own widgets, and for stylesheets: `$soft`, `$bar` and `$on-accent` are ours."""
        palette = self.palette
        return Theme(
            palette.name,
            primary=palette.accent,
            accent=palette.accent,
            warning=palette.accent,
            error=palette.bad,
            success=palette.good,
            foreground=palette.text,
            background=palette.felt,
            surface=palette.panel,
            panel=palette.panel,
            dark=palette.dark,
            variables={
                "soft": palette.soft,
                "bar": palette.bar,
                "on-accent": palette.on_accent,
                "text": palette.text,
                "text-muted": palette.soft,
                "block-cursor-foreground": palette.on_accent,
                "block-cursor-background": palette.accent,
                "input-cursor-foreground": palette.on_accent,
                "input-cursor-background": palette.accent,
                **dict.fromkeys(["scrollbar", "scrollbar-hover", "scrollbar-active"], palette.soft),
                **{f"scrollbar-background{state}": palette.panel for state in ("", "-hover", "-active")},
            },
        )


def terminal_has_unicode() -> bool:
    """Python may write UTF-8 whatever the terminal is, so the locale is asked too."""
    terminal = sys.__stdout__
    if sys.platform == "win32" or terminal is None or not terminal.isatty():
        return True
    return all(name.lower().replace("-", "") == "utf8" for name in (terminal.encoding, locale.getencoding()))
