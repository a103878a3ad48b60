"""One round's questions, each with what was typed for it and how that was read."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from cardtable.core.pad.card_words import Seen
from cardtable.core.pad.counting import Count, Counting
from cardtable.core.text import clean, listed, name_key, quoted

Answers = Mapping[str, str]
TICKS = ("yes", "no")
NONE = "none"
# The letters that Unicode does not take apart.
_BARE_LETTERS = str.maketrans(dict(zip("øłđðħıŧəæœþ", [*"olddhite", "ae", "oe", "th"], strict=True)))


class FormQuestion(Struct, kw_only=True):
    key: str  # in the answers, and so in saved pads
    seat: int | None  # None for a question about the whole table
    label: str
    prompt: str = ""  # empty where the answer follows from the others
    text: str = ""  # as typed
    needed: bool = True
    problem: str = ""
    aside: str = ""  # shown while there is no problem
    faces: tuple[str, ...] = ()  # the cards that can be counted here...
    count: Count | None = None
    choices: tuple[str, ...] = ()  # ...or what there is to choose from
    chosen: str = ""  # with no text, a suggestion
    numbered: bool = False  # the choices are numbers, and perhaps NONE

    @property
    def open(self) -> bool:
        """Whether the round cannot be scored for want of this answer."""
        return self.needed and (bool(self.problem) or not (self.count or self.chosen))


class Form:
    """A game puts its questions here, and gets back the answers that can be read so far."""

    def __init__(self, answers: Answers, dealt: Collection[int], absent: Collection[int] = ()) -> None:
        """`absent` players were not dealt into this round, but join it if anything is typed for them."""
        self.questions: list[FormQuestion] = []
        self.seats = tuple(sorted({*dealt, *absent}))
        typed = {key.rpartition(" ")[2] for key, text in answers.items() if clean(text)}
        self.dealt = tuple([seat for seat in self.seats if seat in dealt or str(seat) in typed])
        self.caution = ""  # something unusual, which may still be right
        self.workings: dict[int, str] = {}  # by seat, a sum on the way to its points
        self.decks = 1  # shuffled together
        self.typing = False  # somebody is there to put an answer right
        self._answers = answers
        self._seen: list[Seen] = []

    @property
    def complete(self) -> bool:
        return not any(question.open for question in self.questions)

    def to_keep(self) -> dict[str, str]:
        """The answers, with every choice spelled out so that it means the same whatever is corrected later."""
        return {each.key: each.chosen or each.text for each in self.questions if each.prompt and each.needed}

    def count(self, name: str, seat: int | None, label: str, prompt: str, counting: Counting) -> Count | None:
        question = self._add(name, seat, label, prompt)
        question.faces = counting.faces
        question.aside = f"Type {counting.example}."
        if question.text:
            try:
                question.count = counting.read(question.text, self._seen, self.decks)
            except ValueError as error:
                question.problem = str(error)
            else:
                self._seen += question.count.cards or ()
                question.aside = question.count.aside or question.aside
        return question.count

    def choose(
        self, name: str, seat: int | None, label: str, prompt: str, choices: Sequence[str], suggested: str = ""
    ) -> str:
        """Ask for one of `choices`, typed in full, by its beginning or by its number. Empty until there is one."""
        question = self._add(name, seat, label, prompt)
        question.choices = tuple(choices)
        question.aside = "Type its first letter, or pick it with Left and Right."
        try:
            if question.text:
                question.chosen = _choice(question.text, choices)
            elif question.needed:
                question.chosen = suggested
        except ValueError as error:
            question.problem = str(error)
        return question.chosen

    def choose_player(self, name: str, label: str, prompt: str, names: Mapping[int, str]) -> int | None:
        """Ask for a player. Returns their seat, or None for nobody."""
        chosen = self.choose(name, None, label, prompt, _or_nobody(names.values()))
        self.questions[-1].aside = "Type the start of a name, or pick one with Left and Right."
        return next((seat for seat in names if names[seat] == chosen), None)

    def choose_number(
        self, name: str, seat: int, label: str, prompt: str, choices: Sequence[str], suggested: str = ""
    ) -> str:
        """Ask for one of `choices`, which are numbers and perhaps NONE. A number is typed in full."""
        question = self._add(name, seat, label, prompt)
        question.choices, question.numbered = tuple(choices), True
        typed = name_key(question.text)
        typed = NONE if typed and (NONE.startswith(typed) or typed == "0") else typed
        question.aside = "Type its number, or n for none." if NONE in choices else "Type its number."
        if not typed:
            question.chosen = suggested if question.needed else ""
        elif typed in choices:
            question.chosen = typed
        else:
            question.problem = f"{quoted(question.text)} is not one of the choices."
        return question.chosen

    def tick(self, name: str, seat: int, label: str, prompt: str, *, suggested: bool | None) -> bool:
        chosen = self.choose(name, seat, label, prompt, TICKS, {True: "yes", False: "no", None: ""}[suggested])
        self.questions[-1].aside = f"Enter takes {chosen}. Type y or n to change it." if chosen else "Type y or n."
        return chosen == "yes"

    def work_out(self, name: str, seat: int, label: str, ticked: bool) -> bool:
        """A tick that follows from the other answers, so it is shown and not asked for."""
        question = self._add(name, seat, label, "")
        question.choices, question.chosen = TICKS, "yes" if ticked else "no"
        return ticked

    def refuse(self, problem: str) -> None:
        """Mark the last answer as wrong: it can be read, but cannot be true."""
        self.questions[-1].problem = problem

    def _add(self, name: str, seat: int | None, label: str, prompt: str) -> FormQuestion:
        key = name if seat is None else f"{name} {seat}"
        text = clean(self._answers.get(key, "")) if prompt else ""
        needed = seat is None or seat in self.dealt
        self.questions.append(FormQuestion(key=key, seat=seat, label=label, prompt=prompt, text=text, needed=needed))
        return self.questions[-1]


def renamed_answer(text: str, old: Sequence[str], new: Sequence[str]) -> str:
    """An answer to `choose_player` among the `old` names, as it reads among the `new`."""
    return dict(zip(_or_nobody(old), _or_nobody(new), strict=True)).get(text, text)


def _or_nobody(names: Collection[str]) -> list[str]:
    nobody = "nobody"
    while nobody in map(name_key, names):
        nobody += "!"
    return [*names, nobody]


def _choice(text: str, choices: Sequence[str]) -> str:
    typed = name_key(text)
    keys = {name_key(choice): choice for choice in choices}
    if typed in keys:
        return keys[typed]
    # A plain letter stands for any form of it. An accent that is typed narrows the choice, if any name has it.
    bare = {choice: _bare(key) for key, choice in keys.items()}
    begun = [choice for key, choice in keys.items() if key.startswith(typed) or bare[choice].startswith(typed)]
    if not begun and (typed_bare := _bare(typed)):
        begun = [choice for choice in bare if bare[choice].startswith(typed_bare)]
    begun = [choice for choice in begun if bare[choice] == typed] or begun
    if len(begun) == 1:
        return begun[0]
    # Numbers are for names that are hard to type. Between two words, 1 would be taken for yes and for no.
    if len(choices) > 2 and typed in [str(number + 1) for number in range(len(choices))]:
        return choices[int(typed) - 1]
    if begun:
        raise ValueError(f"That could be {listed(begun, 'or')}. Type a little more.")
    raise ValueError(f"{quoted(text)} is not one of the choices.")


def _bare(key: str) -> str:
    """The letters and digits of `key`, without their accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", key))).translate(_BARE_LETTERS)
