"""Text that people type, and small helpers for the sentences they read."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache

NAME_LENGTH = 16  # characters as people see them: a family emoji is one
NAME_CODE_POINTS = 48

# Unicode counts these as letters or symbols, but they draw nothing: Hangul fillers, empty Braille and the like.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"

# Controls can drive a terminal, direction overrides can disguise a line, and lone surrogates have no UTF-8.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def clean(text: str) -> str:
    """`text` as one trimmed line that is safe to show."""
    return _UNSAFE.sub("", re.sub("[\t\r\n]+", " ", text)).strip()


def quoted(value: object) -> str:
    """Somebody's input, fit to be repeated in a message."""
    text = clean(str(value)[:200])
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def squash(text: str) -> str:
    """The form in which game names and option values are compared: `Phase-10` is `phase10`."""
    return re.sub(r"[\s_-]+", "", text.casefold()).replace("color", "colour")


@lru_cache(maxsize=256)  # a table compares all its names after every move
def name_key(name: str) -> str:
    """A key that is equal for two names that people would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if unicodedata.category(char) != "Cf")


def characters(text: str) -> Iterator[str]:
    """Each character that people see, with its accents and joined parts."""
    from wcwidth import iter_graphemes  # slow to load, and only long names need it

    return iter_graphemes(text)


def shorten(name: str, most: int = NAME_LENGTH) -> str:
    """`name` in at most `most` code points, cut between characters."""
    if len(name) <= most:
        return name
    kept = ""
    for character in characters(name):
        if len(kept + character) >= most:
            break
        kept += character
    return f"{kept.rstrip()}…"


def check_name(name: object, *, typed: bool = True) -> str:
    """The name as it will be shown. Raises ValueError if it cannot be one.

    A name from a save or a host is not `typed`, and may look blank, as earlier versions allowed.
    """
    if not isinstance(name, str):
        raise ValueError(f"A name must be text of 1 to {NAME_LENGTH} characters, not {quoted(name)}.")
    if name.isascii() and name.isalnum() and len(name) <= NAME_LENGTH:
        return name
    name = clean(name)
    if NAME_LENGTH < len(name) <= 4 * NAME_CODE_POINTS:
        name = unicodedata.normalize("NFC", name)  # some keyboards send an accent as a character of its own
    if len(name) > NAME_CODE_POINTS or (len(name) > NAME_LENGTH and len(list(characters(name))) > NAME_LENGTH):
        fewer = "" if name.isascii() else ", or fewer if they have many parts, as some emoji do"
        raise ValueError(f"{quoted(name)} is too long: a name has 1 to {NAME_LENGTH} characters{fewer}.")
    if not any(unicodedata.category(char)[0] in "LNPS" and not (typed and char in _BLANKS) for char in name):
        raise ValueError(f"A name cannot be empty: use 1 to {NAME_LENGTH} characters.")
    return name


def check_names(names: Iterable[object], *, typed: bool = True) -> tuple[str, ...]:
    checked: dict[str, str] = {}
    for given in names:
        name = check_name(given, typed=typed)
        key = name.lower() if name.isascii() else name_key(name)
        if key in checked:
            raise ValueError(f"Two players are called {quoted(name)}. Names must differ, ignoring case.")
        checked[key] = name
    return tuple(checked.values())


def listed(words: Sequence[str], last: str = "and") -> str:
    """Join words as a list: `Mia, Raj and Lu`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}{'es' if noun.endswith(('x', 'ch')) else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def short_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def ordinal(place: int) -> str:
    """A place as `1st` or `2nd`. It is for a table, so right only up to `20th`."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"
