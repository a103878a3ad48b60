"""Reads out any menu, and follows its answers.

In plain mode an answer may also return something to await, such as a match. What that returns is followed in turn.
"""

import asyncio
from collections.abc import Callable
from inspect import isawaitable
from typing import TypeVar

from cardtable.core.questions import BACK, Answer, Question, TextQuestion
from cardtable.practice.background import Tell, in_background
from cardtable.ui.plain.console import Console
from cardtable.ui.plain.menus import answer_lines, chosen, heading, in_words, is_numbered

T = TypeVar("T")

TO_THE_TOP = object()  # returned by an answer, closes every page that led to it
HOW = "Type an answer's number, or its first letters. Enter alone says the list again. You can also type back or quit."


class Quit(Exception):
    """The person typed quit or pressed Ctrl+C, or the input has ended."""


class Reader:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._explained = False

    def say(self, *lines: str) -> None:
        self.console.say(*lines)

    def check_input(self) -> None:
        """Raise Quit if nothing more will be typed."""
        if self.console.interrupted or (self.console.ended and not self.console.lines):
            raise Quit

    async def line(self) -> str:
        """Wait for the next line. Raises Quit."""
        console = self.console
        while True:
            console.stirred.clear()
            console.ask()
            self.check_input()
            if console.lines:
                line = console.lines.popleft().strip()
                if line.lower() in ("quit", "exit"):
                    raise Quit
                return line
            await console.stirred.wait()

    async def wait_for(self, words: str, work: Callable[[Tell], T]) -> T:
        """Say what is being worked out, and return it. Ctrl+C stops the work, and raises Quit."""
        console = self.console
        self.say(words)
        task = asyncio.create_task(in_background(work))
        try:
            while not task.done():
                if console.interrupted or (console.typed and "quit" in console.lines):
                    console.lines.clear()
                    raise Quit
                await asyncio.wait([task], timeout=0.1)
            return task.result()
        finally:
            task.cancel()

    async def follow(self, step: object) -> object:
        """Ask a question, and whatever follows from it, and return what the last answer gave. Raises Quit."""
        while True:
            if isinstance(step, Question):
                step = await self._ask(step)
            elif isinstance(step, TextQuestion):
                step = await self._ask_to_type(step)
            elif isawaitable(step):
                step = await step
            else:
                return step

    async def _ask(self, question: Question) -> object:
        if question.first:
            await self.follow(question.first)
            question = (question.refresh and question.refresh()) or question
        self._read_out(question)
        while True:
            row = await self._choice(question)
            try:
                following = row.then() if row.then else None
                in_place = following is None
                if isawaitable(following):  # here, so that a refusal leaves this question open
                    following = await following
                if not question.stays or row.id == "back":
                    return following
                if await self.follow(following) is TO_THE_TOP:
                    return TO_THE_TOP
            except ValueError as refusal:
                self.say(str(refusal))
                continue
            if (refreshed := question.refresh() if question.refresh else question) is None:
                return None
            # After a tick, a voice should not go through the whole list again.
            changes = [line for line in _lines(refreshed) if line not in _lines(question)]
            question = refreshed
            if in_place and changes:
                self.say(*changes)
            else:
                self._read_out(question)

    def _read_out(self, question: Question) -> None:
        self.check_input()
        self.say("", *_lines(question))
        if not self._explained:
            self._explained = True
            self.say(HOW)

    async def _choice(self, question: Question) -> Answer:
        while True:
            line = await self.line()
            if line.lower() in ("help", "?"):
                self.say(HOW)
            elif line.lower() == "back":
                ways_back = [row for row in question.rows if row.id == "back" or row.label == "Back"]
                return ways_back[0] if ways_back else BACK
            elif not line:
                self._read_out(question)
            else:
                try:
                    return chosen(question, line, numbered=is_numbered(question))
                except ValueError as refusal:
                    self.say(f"{refusal} Enter alone says the list again.")

    async def _ask_to_type(self, question: TextQuestion) -> object:
        self.say("", *heading(question))
        if question.lines:
            self.say("End with an empty line.")
        if question.value:
            self.say(*f"Enter alone keeps: {question.value}".splitlines())
        while True:
            lines = [await self.line()]
            if lines[0].lower() == "back":
                return question.back() if question.back else None
            if lines[0].lower() in ("help", "?"):
                self.say(in_words(question.text), "Type your answer, or back, or quit.")
                continue
            while question.lines and lines[-1]:
                lines.append(await self.line())
            try:
                following = question.submit("\n".join(lines).strip() or question.value)
                return await following if isawaitable(following) else following
            except ValueError as refusal:
                self.say(f"{refusal} Try again, or type back.")


def _lines(question: Question) -> list[str]:
    return [*heading(question), *answer_lines(question)]
