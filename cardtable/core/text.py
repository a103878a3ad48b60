"""Text that people type, and small helpers for the sentences they read."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

NAME_LENGTH = 16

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


def name_key(name: str) -> str:
    """Equal for two names that people would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if unicodedata.category(char) != "Cf")


def check_name(name: object) -> str:
    """The name as it will be shown. Raises ValueError if it cannot be one."""
    if not isinstance(name, str):
        raise ValueError(f"A name must be text of 1 to {NAME_LENGTH} characters, not {quoted(name)}.")
    if name.isascii() and name.isalnum() and len(name) <= NAME_LENGTH:
        return name
    name = clean(name)
    if len(name) > NAME_LENGTH:
        name = unicodedata.normalize("NFC", name)  # some keyboards send an accent as a character of its own
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise ValueError(f"A name cannot be empty: use 1 to {NAME_LENGTH} characters.")
    if len(name) > NAME_LENGTH:
        raise ValueError(f"{quoted(name)} is too long: a name has 1 to {NAME_LENGTH} characters.")
    return name


def check_names(names: Iterable[object]) -> tuple[str, ...]:
    checked: dict[str, str] = {}
    for name in map(check_name, names):
        key = name.lower() if name.isascii() else name_key(name)
        if key in checked:
            raise ValueError(f"Two players are called {quoted(name)}. Names must differ, ignoring case.")
        checked[key] = name
    return tuple(checked.values())


def listed(words: Sequence[str], last: str = "and") -> str:
    """`Mia, Raj and Lu`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
