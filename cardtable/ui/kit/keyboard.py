"""Keys are known by their place on the keyboard, so that they work under other layouts."""

import unicodedata

from textual import events

_ENGLISH = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = [  # a space where the key has no letter of its own
    "йцукенгшщзфывапролдячсмить",
    "           і              ",  # Ukrainian
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
]
_LETTERS = {theirs: ours for row in _LAYOUTS for theirs, ours in zip(row, _ENGLISH, strict=True) if theirs != " "}
_AZERTY = dict(zip("&é\"'(§è_!çà)", "12345678890-", strict=True))
_KEYS = _LETTERS | _AZERTY | {"б": "<", "ю": ">"}
# Ctrl+C must always work, so an unknown letter counts as C. That is ц in Serbian and Bulgarian.
_WITH_CTRL = _LETTERS | {"ц": "c"}
_AFTER_LATIN = "\u0370"


class Keyboard:
    def __init__(self) -> None:
        self._azerty = False  # its 6 is a hyphen, which is also a key of ours

    def translate(self, event: events.Key, *, typing: bool) -> bool:
        """Change `event` to the English key in its place. False for a letter whose place is not known."""
        held, _, letter = event.key.rpartition("+")
        if held == "ctrl" and len(letter) == 1 and letter >= _AFTER_LATIN:
            event.key = f"ctrl+{_WITH_CTRL.get(letter.lower(), 'c')}"
        if typing or not (event.is_printable and event.character):
            return True
        typed = event.character.lower()
        self._azerty = typed in _AZERTY or (self._azerty and not typed.isdecimal())
        key = "6" if self._azerty and typed == "-" else _KEYS.get(typed) or unicodedata.normalize("NFKC", typed)
        key = str(int(key)) if key.isdecimal() else key
        if key != typed:
            event.key = event.character = key
        return key.isascii() or not key.isalpha()
