"""Real cards as people type them: `a 2 k`, `A,2,K`, `ah 10s`, `wws`, `=23`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import gcd

from msgspec import Struct

from cardtable.core.cards import FACE_NAMES, Card, Pack
from cardtable.core.text import plural, quoted

LONGEST = 120  # characters; a Big Dog of twenty cards, with suits and commas, takes 80

_NOTHING = ("0", "-", "none", "no", "out")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SEPARATORS = re.compile(r"[\s,;+/、]+")


class Seen(Struct, frozen=True):
    """A typed card. Unless it is `exact`, its suit was not given and `card` is any card of that face."""

    card: Card
    exact: bool

    def __str__(self) -> str:
        return self.card.text if self.exact else self.card.face


class Count(Struct, frozen=True):
    points: int
    cards: tuple[Seen, ...] | None  # None where only the total was given
    aside: str = ""  # where the text could be meant another way, how to write that


class Counting:
    """How one kind of hand or pile is read. `what` begins a sentence: "A hand"."""

    def __init__(
        self,
        pack: Pack,
        what: str,
        *,
        most: int,
        example: str,
        holds: Callable[[Card], bool] = lambda _: True,
        otherwise: str = "",
    ) -> None:
        self.example = example
        self._pack = pack
        self._what = what
        self._most = most
        self._holds = holds
        self._otherwise = otherwise
        self._copies = Counter(pack.cards)
        self._face_copies = Counter(card.face for card in pack.cards)
        self._faces = {word: Seen(card, False) for card in pack.cards for word in _words_for(card)}
        held = [card for card in pack.cards if holds(card)]
        self.faces = tuple(dict.fromkeys(card.face for card in held))
        self._step = gcd(*[card.points for card in held])
        self._points = [card.points for card in held]

    def read(self, text: str, beside: Sequence[Seen] = (), decks: int = 1) -> Count:
        """`beside` is the cards already counted in this round. Raises ValueError saying why `text` cannot be."""
        if len(text) > LONGEST:
            raise ValueError(f"That is too long. Type {self.example}.")
        text = re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", text)).casefold().strip()
        words = [word for word in _SEPARATORS.split(text.removeprefix("=")) if word]
        if not words:
            raise ValueError(f"Type {self.example}.")
        if text.startswith("="):
            if not all(word.isdecimal() for word in words):
                raise ValueError("After = comes a total, in figures. For cards, leave out the =.")
            if len(words) > text.count("+") + 1:
                raise ValueError("After = comes one total, or a sum such as =10+5. For cards, leave out the =.")
            return self._total(sum(map(int, words)), "", decks)
        if len(words) == 1 and words[0] in _NOTHING:
            return Count(0, ())
        if len(words) == 1 and words[0].isdecimal() and words[0] not in self._faces:
            return self._total(int(words[0]), self._as_cards(words[0]), decks)
        cards = tuple([seen for word in words for seen in self._split(word)])
        self._check(cards, beside, decks)
        points = sum(seen.card.points for seen in cards)
        misleads = text.isdecimal() and int(text) != points
        return Count(points, cards, f"Read as one card, the {text}, which counts {points}." * misleads)

    def _total(self, points: int, for_cards: str, decks: int) -> Count:
        if points > (highest := sum(sorted(self._points * decks)[-self._most :])):
            raise ValueError(f"{self._what} cannot be worth more than {highest}. {for_cards}".strip())
        if points % self._step:
            raise ValueError(f"{self._what} is worth a multiple of {self._step}, never {points}. {for_cards}".strip())
        return Count(points, None if points else (), for_cards and f"Read as a total. {for_cards}")

    def _as_cards(self, figures: str) -> str:
        """How to type the cards that a run of figures might have meant."""
        cards = [self._faces.get(part) for part in re.findall(r"10|\d", figures)]
        if len(cards) > self._most or not all(seen and self._holds(seen.card) for seen in cards):
            return ""
        return f"For cards, type {' '.join(map(str, cards)).lower()}."

    def _split(self, word: str) -> Iterator[Seen]:
        """The cards in a word, which need no spaces between them unless figures would run together."""
        parts = re.findall(r"\d+|\D", word)
        while parts:
            for size in range(min(len(parts), len("eleven")), 0, -1):
                if seen := self._card(parts[:size]):
                    yield seen
                    del parts[:size]
                    break
            else:
                fault = parts[0] if parts[0].isdecimal() else word
                raise ValueError(f"{quoted(fault)} is not a card. Type {self.example}.")

    def _card(self, parts: list[str]) -> Seen | None:
        if seen := self._faces.get("".join(parts)):
            return seen
        if len(parts) == 2:
            parts = [str(self._faces.get(part, part)) for part in parts]
            for spelling in (parts, parts[::-1]):
                with suppress(ValueError):
                    return Seen(self._pack.card("".join(spelling)), True)
        return None

    def _check(self, cards: Sequence[Seen], beside: Sequence[Seen], decks: int) -> None:
        if not all(self._holds(seen.card) for seen in cards):
            raise ValueError(self._otherwise)
        holds = "the deck has" if decks == 1 else "two decks have"
        for counted, where in ((cards, ""), ([*cards, *beside], ", counting the cards above")):
            faces = Counter(seen.card.face for seen in counted)
            exact = Counter(seen.card for seen in counted if seen.exact)
            for card in (seen.card for seen in cards):
                if faces[card.face] > (copies := self._face_copies[card.face] * decks):
                    many = plural(faces[card.face], _face_name(card))
                    raise ValueError(f"That makes {many}{where}, and {holds} only {copies}.")
            for card in (seen.card for seen in cards if seen.exact):
                if exact[card] > (copies := self._copies[card] * decks):
                    often = f"That is the {card.name} {exact[card]} times{where}."
                    raise ValueError(f"{often} {holds.capitalize()} {copies}.")
        if len(cards) > self._most:
            misdeal = " After a misdeal, type the total." * (self._most > 1)
            raise ValueError(f"{self._what} is at most {plural(self._most, 'card')}, not {len(cards)}.{misdeal}")


def _face_name(card: Card) -> str:
    return _NUMBERS[card.rank - 1] if card.face.isdecimal() else FACE_NAMES.get(card.face, card.name)


def _words_for(card: Card) -> list[str]:
    """What people call a card when its suit does not matter."""
    return [card.face.casefold(), _face_name(card).casefold(), *{1: ["1"], 10: ["t"]}.get(card.rank, [])]
