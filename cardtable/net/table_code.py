"""The short code that lets people in, and how guessing it is slowed down."""

import asyncio
import secrets
from collections.abc import Callable
from weakref import WeakValueDictionary

from cardtable.core.text import clean, quoted
from cardtable.net.wire import Refused

LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"  # none that is mistaken for another, such as O and 0
LENGTH = 4
LONGEST = 32


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read_code(text: str) -> str:
    """A code that the host chose. Raises ValueError if it cannot be one."""
    if not 0 < len(clean(text)) <= LONGEST:
        raise ValueError(f"A table code has 1 to {LONGEST} characters, so it cannot be {quoted(text)}.")
    return clean(text)


def same_code(one: str, other: str) -> bool:
    return secrets.compare_digest(clean(one).casefold().encode(), clean(other).casefold().encode())


class Guesses:
    """Judges each address's guesses one at a time, so that more connections do not make guessing quicker."""

    def __init__(self, delay: float) -> None:
        self._delay = delay
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def check(self, peer: str, guess: str | None, code: str, gone: Callable[[], bool] = bool) -> None:
        """Raises Refused, late, for a wrong guess. Whoever is `gone` by their turn does not hold up the rest."""
        if not code:
            return
        if not guess:
            raise Refused("bad-code", "This table needs its code. Ask the host: it is on their screen.")
        queue = self._queues.setdefault(peer, asyncio.Lock())
        waited = queue.locked()
        async with queue:
            if waited and gone():
                raise Refused("too-fast", "Too many guesses. Wait a moment and try again.")
            if not same_code(guess, code):
                await asyncio.sleep(self._delay)
                raise Refused("bad-code", "That is not this table's code. Check it on the host's screen.")
