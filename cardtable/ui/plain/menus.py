"""A menu as lines fit to be read aloud, and which of its answers a typed line means."""

import re

from cardtable.core.questions import TICKED, UNTICKED, Answer, Question, TextQuestion
from cardtable.core.text import listed, name_key, quoted

_STARS = re.compile(r"([★☆]{2,}) *")
_WORD = re.compile(r"\w+")


def in_words(text: str) -> str:
    """Replace the marks that a screen reader would spell out or skip."""
    text = _STARS.sub(lambda stars: f"{stars[1].count('★')} of {len(stars[1])} stars. ", text)
    return re.sub("[★☆] ", "", text).replace(" · ", ", ").strip()


def heading(question: Question | TextQuestion) -> list[str]:
    return [in_words(line) for line in (*question.text.splitlines(), *question.note.splitlines()) if line.strip()]


def spoken(row: Answer) -> str:
    """Put an answer into words: its name first, then its tick or its stars, and its detail."""
    words = _name(row)
    if row.label.startswith((TICKED, UNTICKED)):
        words += ", ticked" if row.label.startswith(TICKED) else ", not ticked"
    if stars := _STARS.match(row.label):
        words += f", {in_words(stars[0])}"
    return f"{words}. {in_words(row.detail)}" if row.detail else words


def is_numbered(question: Question) -> bool:
    """Whether its answers are given numbers. They are not if any has its own, or 3 would choose "4 players"."""
    return not any(_words(_name(row)).partition(" ")[0].isdecimal() for row in question.rows)


def answer_lines(question: Question) -> list[str]:
    if is_numbered(question):
        return [f"{number}. {spoken(row)}" for number, row in enumerate(question.rows, 1)]
    return [*map(spoken, question.rows), "Type the start of one of those."]


def chosen(question: Question, line: str, *, numbered: bool) -> Answer:
    """Find the answer that a line means, by its number or its first words. Raises ValueError if that is not one."""
    rows, typed = question.rows, _words(line)
    if numbered and typed.isdecimal():
        if not 1 <= int(typed) <= len(rows):
            raise ValueError(f"Choose a number from 1 to {len(rows)}.")
        return rows[int(typed) - 1]
    found = [row for row in rows if name_key(line) in (name_key(_name(row)), name_key(spoken(row)))]
    for start in [f"{typed} "] if typed.isdecimal() else [f"{typed} ", typed]:
        found = found or [row for row in rows if typed and f"{_words(_name(row))} ".startswith(start)]
    if len(found) > 1:
        raise ValueError(f"That could be {listed([_name(row) for row in found], 'or')}. Type a little more.")
    if not found:
        raise ValueError(f"No answer begins with {quoted(line)}.")
    return found[0]


def _name(row: Answer) -> str:
    label = row.label.removeprefix(TICKED).removeprefix(UNTICKED)
    return in_words(label[stars.end() :] if (stars := _STARS.match(label)) else label)


def _words(text: str) -> str:
    """Keep only what can be heard, since nobody knows from a voice where an apostrophe or a colon was."""
    return " ".join(_WORD.findall(re.sub("['’]", "", name_key(text))))
