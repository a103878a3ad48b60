"""Asking the coach, off the screen's own thread."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

log = logging.getLogger(__name__)

NO_ADVICE = "The coach cannot make sense of this table."

T = TypeVar("T")


async def consult(question: Callable[..., T], *arguments: object) -> T | None:
    """None if the coach fails. It reasons from a round's whole history, which a LAN host could have made up."""

    def ask() -> T | None:
        try:
            return question(*arguments)
        except Exception:
            log.info("The coach failed", exc_info=True)
            return None

    return await asyncio.to_thread(ask)
