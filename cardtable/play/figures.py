"""Asking what somebody starts on, for a head start, a newcomer or somebody who comes back."""

from collections.abc import Callable

from msgspec.structs import replace

from cardtable.core.questions import Choices, Entry, Question
from cardtable.core.standings import Standing, Terms


def ask_figures(
    terms: Terms, name: str, suggested: Standing, then: Callable[[Standing | None], object], verb: str, why: str = ""
) -> Question:
    """`verb` is the answer that goes ahead. `then` gets None if the figures stay as suggested, for the reason `why`."""

    def ask(now: Standing) -> Question:
        def score(text: str) -> Question:
            return ask(replace(now, score=terms.read_score(text)))

        def phases(text: str) -> Question:
            return ask(replace(now, phases=terms.read_phases(text)))

        chosen = None if now == suggested else now
        answers: Choices = {verb: lambda: then(chosen)}
        if terms.own_phases and terms.any_order:
            made = ", ".join(map(str, now.phases))
            answers["Other phases"] = lambda: Entry(f"Which phases has {name} made? Such as: 1, 2", phases, made)
        elif terms.own_phases:
            answers["Another phase"] = lambda: Entry(f"Which phase does {name} start on?", phases)
        if terms.most:
            how_many = f"How many {terms.unit}s does {name} start on?"
            answers[f"Other {terms.unit}s"] = lambda: Entry(how_many, score, str(now.score))
        return Question(f"{name} starts on {terms.words(now)}.{'' if chosen or not why else f' {why}'}", answers)

    return ask(suggested)
