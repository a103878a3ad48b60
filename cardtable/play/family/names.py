"""The questions for putting a name right: rename a person, merge two, or take either back."""

from collections.abc import Callable
from functools import partial

from cardtable.core.questions import Choices, Question, TextQuestion
from cardtable.core.text import check_name, name_key
from cardtable.play.people import check_unclaimed
from cardtable.storage.aliases import Alias, Aliases, add_alias, remove_alias
from cardtable.storage.history import FamilyHistory, careers
from cardtable.storage.people import family


class Names:
    def __init__(self, history: FamilyHistory, changed: Callable[[], None]) -> None:
        """`changed` is called once a change is kept."""
        self._history, self._changed = history, changed
        self._people = [each.name for each in careers(history.matches)]

    def answers(self, name: str) -> Choices:
        rename = TextQuestion(f"What should {name} be called?", partial(self._rename, name), name)
        answers: Choices = {f"Rename {name}": lambda: rename}
        if others := [other for other in self._people if other != name]:
            merges = {f"Merge into {other}": partial(self._ask_to_merge, name, other) for other in others}
            who = partial(Question.folded, f"Who is {name}?", {"Nobody else": None} | merges, "More people")
            answers[f"Merge {name} with somebody"] = who
        changes = self._history.aliases.changes
        for index, alias in reversed(list(enumerate(changes))):
            if name_key(Aliases(changes[index:]).person(alias.was)) == name_key(name):
                answers.setdefault(f"Take back: {alias.was} is {alias.now}", partial(self._take_back, alias))
        return answers

    def _rename(self, name: str, typed: str) -> Question | None:
        new = check_name(typed)
        check_unclaimed(new, by=name)
        for other in (*self._people, *family()):  # somebody who has only practised has stars to lose
            if name_key(other) == name_key(new) != name_key(name):
                return self._ask_to_merge(name, other)
        if new != name:
            self._add(Alias(name, new))
        return None

    def _ask_to_merge(self, name: str, other: str) -> Question:
        met = any(name in match.places and other in match.places for match in self._history.matches)
        doubt = " They have played in the same match, where they will be one person." if met else ""
        question = f"Count {name}'s matches as {other}'s?{doubt} You can take this back."
        return Question(question, {"Keep them apart": None, "Merge them": partial(self._add, Alias(name, other))})

    def _add(self, alias: Alias) -> None:
        add_alias(alias)
        self._changed()

    def _take_back(self, alias: Alias) -> None:
        remove_alias(alias)
        self._changed()
