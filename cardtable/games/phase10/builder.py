"""A family's own list of phases, made up, pasted or put together. Only what the rules allow is offered."""

import random
from collections.abc import Callable, Mapping
from functools import partial

from cardtable.core.game import Company
from cardtable.core.options import Options
from cardtable.core.questions import MOST_ROWS, Answer, Answers, Choices, Question, TextQuestion, fold
from cardtable.core.text import plural, quoted, squash
from cardtable.games.phase10.length import length_words
from cardtable.games.phase10.options import HouseRules, listed_phases, read_phases
from cardtable.games.phase10.phases import (
    KINDS,
    MOST_CARDS,
    MOST_GROUPS,
    MOST_PHASES,
    PHASES,
    Item,
    Need,
    Needs,
    cards_in,
    needs_of,
    needs_words,
    write_list,
)
from cardtable.games.phase10.surprise import LENGTHS, surprise

_KINDS = {
    "set": ("a set", "A set is cards of one number."),
    "run": ("a run", "A run is numbers in a row."),
    "colour": ("cards of one colour", "They can have any numbers."),
    "colour-run": ("a colour run", "A colour run is numbers in a row, all of one colour."),
    "even-odd": ("even or odd cards", "They are all even or all odd, as the player chooses."),
    "colour-even-odd": ("even or odd cards of one colour", "They are all even or all odd, and of one colour."),
}
_NUMBERS = {needs: number for number, needs in PHASES.items()}
_MOST_LINES = 10  # a longer list has two phases to a line, to fit over the answers at 80x24
_WIDEST_PAIR = 70  # a wider one would wrap there, which saves no row and splits a phase


def _first_goes_back(text: str, answers: Answers, note: str = "") -> Question:
    """Make a question whose first answer is the way back, one step."""
    return Question(text, answers, {next(iter(answers)): "back"}, note=note)


def _listing(phases: Mapping[int, Needs]) -> str:
    lines = [f"Phase {number}: {needs_words(needs)}" for number, needs in phases.items()]
    pairs = [" · ".join(lines[at : at + 2]) for at in range(0, len(lines), 2)]
    if len(lines) > _MOST_LINES and max(map(len, pairs)) <= _WIDEST_PAIR:
        return "\n".join(pairs)
    return "\n".join(lines)


def _ask_number(
    text: str, phases: Mapping[int, Needs], answers: Mapping[int, Callable[[], object]], back: Callable[[], object]
) -> TextQuestion:
    """Show a list of phases, and ask for one of the numbers in `answers`. An empty line goes back."""

    def submit(typed: str) -> object:
        if not typed.strip():
            return back()
        for number, then in answers.items():
            if squash(typed).removeprefix("phase").rstrip(".:") == str(number):
                return then()
        raise ValueError(f"{quoted(typed)} is not the number of a phase in this list.")

    return TextQuestion(text, submit, note=_listing(phases), back=back)


class PhaseBuilder:
    """`done` gets the option's value at the end, and `changed` after each step, so that walking away loses nothing."""

    def __init__(
        self, options: Options, company: Company, done: Callable[[str], object], changed: Callable[[str], object]
    ) -> None:
        self._options, self._company, self._done, self._changed = options, company, done, changed
        self._value = str(options["phases"])
        self._phases = [needs_of(item) for item in listed_phases(self._value)]

    def question(self) -> Question:
        phases, answers = self._phases, Choices()
        answers["Done" if phases else "Go back to the list as it was"] = lambda: self._done(self._value)
        answers["Surprise us"] = self._how_long
        answers["Paste or type a list"] = self._typing
        if phases:
            answers["Change, move or remove a phase"] = self._which_to_change
        if len(phases) < MOST_PHASES:
            answers["Add a phase"] = partial(self._phase, len(phases), ())
        if phases:
            answers["Start again with no phases"] = partial(self._set, [])
        if not phases:
            return _first_goes_back("No phases yet.", answers)
        note = f"{length_words(self._rules, self._company)}\n{_listing(self._by_number)}"
        return _first_goes_back(f"{plural(len(phases), 'phase')}, of at most {MOST_PHASES}", answers, note)

    @property
    def _rules(self) -> HouseRules:
        return HouseRules.of({**self._options, "phases": self._value})

    @property
    def _by_number(self) -> dict[int, Needs]:
        return {self._number(at): needs for at, needs in enumerate(self._phases)}

    def _which_to_change(self) -> Question | TextQuestion:
        if len(self._phases) == 1:
            return self._phase(0, self._phases[0])
        answers = {self._number(at): partial(self._phase, at, needs) for at, needs in enumerate(self._phases)}
        return _ask_number("Which phase? Type its number.", self._by_number, answers, self.question)

    def _how_long(self) -> Question:
        def make_up(length: int) -> Question:
            return self._set(surprise(length, self._rules.one_colour, random.Random()))

        answers = {plural(length, "phase"): partial(make_up, length) for length in LENGTHS}
        return _first_goes_back(
            "A new list, which gets harder as it goes. How long?", {"Back": self.question, **answers}
        )

    def _phase(self, at: int, needs: Needs) -> Question:
        """Make the menu for one phase. `needs` is in the list at `at`, unless it has no group."""
        kinds = self._kinds_to_add(at, needs)
        if not needs:
            usual = {"Take one of the usual ten": self._which_usual}
            return _first_goes_back(
                "What does this phase ask for first?", {"Back to the list": self.question, **kinds, **usual}
            )
        answers: Choices = {"This phase is done": self.question}
        if kinds:
            which = _first_goes_back("What else does it ask for?", {"Back": partial(self._phase, at, needs), **kinds})
            answers["Add another group"] = lambda: which
        for index, need in enumerate(needs):
            rest = needs[:index] + needs[index + 1 :]
            answers[f"Take out {'one' if needs.count(need) > 1 else 'the'} {need}"] = partial(
                self._put, at, needs, rest
            )
        if len(self._phases) > 1:
            answers["Move this phase"] = partial(self._where, at)
        answers["Remove this phase"] = partial(self._set, self._without(at))
        limits = f"A phase has up to {MOST_GROUPS} groups and {MOST_CARDS} cards."
        return _first_goes_back(f"Phase {self._number(at)}: {needs_words(needs)}. {limits}", answers)

    def _kinds_to_add(self, at: int, needs: Needs) -> Answers:
        room = MOST_CARDS - cards_in(needs) if len(needs) < MOST_GROUPS else 0
        return {
            f"Add {words}": partial(self._how_many, at, needs, kind, room)
            for kind, (words, _) in _KINDS.items()
            if KINDS[kind].smallest <= room
        }

    def _how_many(self, at: int, needs: Needs, kind: str, room: int) -> Question:
        groups = [Need(kind, size) for size in range(KINDS[kind].smallest, room + 1)]
        sizes = [Answer(str(need), str(need), partial(self._put, at, needs, (*needs, need))) for need in groups]
        again = Answer("back", "Back", partial(self._how_many, at, needs, kind, room))
        rows = fold(lambda: sizes, MOST_ROWS - 1, "More cards", back=again)
        rows.append(Answer("back", "Back", partial(self._phase, at, needs)))
        return Question.of(f"How many cards? {_KINDS[kind][1]}", rows)

    def _put(self, at: int, old: Needs, new: Needs) -> Question:
        phases = self._phases.copy()
        if old:
            del phases[at]
        if new:
            phases.insert(at, new)
        self._set(phases)
        return self._phase(at, new)

    def _which_usual(self) -> TextQuestion:
        answers = {number: partial(self._set, [*self._phases, needs]) for number, needs in PHASES.items()}
        return _ask_number("Which phase goes at the end? Type its number.", PHASES, answers, self.question)

    def _where(self, at: int) -> TextQuestion:
        moved, others = self._phases[at], self._without(at)
        answers = {0: partial(self._set, [moved, *others])}
        for after in range(len(self._phases)):
            to = after + 1 if after < at else after
            answers[self._number(after)] = partial(self._set, [*others[:to], moved, *others[to:]])
        text = f"Phase {self._number(at)} goes after which phase? Type its number, or 0 for the start."
        return _ask_number(text, self._by_number, answers, partial(self._phase, at, moved))

    def _typing(self) -> TextQuestion:
        def submit(text: str) -> Question:
            if not text.strip():
                return self.question()
            return self._set([needs_of(item) for item in listed_phases(read_phases(text.strip()))])

        note = (
            "One phase to a line, or with ; between them. Such as: 2 sets of 3; colour run of 4 + a pair; 7 even or odd"
        )
        return TextQuestion("Paste or type the phases.", submit, note=note, lines=True, back=self.question)

    def _without(self, at: int) -> list[Needs]:
        return self._phases[:at] + self._phases[at + 1 :]

    def _set(self, phases: list[Needs]) -> Question:
        self._phases = phases
        if phases:
            self._value = read_phases(write_list(self._items()))
            self._changed(self._value)
        return self.question()

    def _items(self) -> list[Item]:
        """The usual ten go by their numbers. A second of one is written out, which lets the list repeat it."""
        phases = self._phases
        return [_NUMBERS.get(needs, needs) if phases.index(needs) == at else needs for at, needs in enumerate(phases)]

    def _number(self, at: int) -> int:
        """The number that the table will give the phase at `at`."""
        numbers = [item for item in self._items() if isinstance(item, int)]
        return numbers[at] if len(numbers) == len(self._phases) else at + 1
