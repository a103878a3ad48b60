"""A set of drills: which to ask, and how they went."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

from cardtable.core.controls.base import Preferences
from cardtable.core.game import Game
from cardtable.core.questions import Choices, Question
from cardtable.core.text import plural
from cardtable.play.attempt import Attempt
from cardtable.practice.background import Tell
from cardtable.practice.drills import Drill, Source, answer, drill_set, topic_set
from cardtable.practice.people import Person
from cardtable.practice.store import Store

FINDING = "Finding five positions for you"
SOURCES = {Source.RETURNING: "one you missed", Source.OWN: "from your match", Source.MADE_UP: "a new position"}

Finder = Callable[[Tell], list[Drill]]  # which is slow


class Drilling:
    def __init__(
        self, store: Store, person: Person, games: Sequence[Game[Any]], give: Callable[["Drilling", Finder], object]
    ) -> None:
        """`give` finds the drills, has each attempted, and then asks `result`."""
        self.store, self._person, self._games, self._give = store, person, games, give
        self._answers: dict[bytes, bool] = {}
        self._topic: tuple[Game[Any], str] | None = None

    def start(self) -> object:
        """Somebody who keeps to one game is asked which part of it, if it has any."""
        if len(self._games) == 1 and self._games[0].coach().topics:
            return self._which_topic(self._games[0])
        return self._find()

    def check(self, drills: Sequence[Drill]) -> None:
        """Raise ValueError if none was found."""
        if not drills:
            raise ValueError(
                "No position with one clear answer was found. Play a match, and its mistakes will be here."
            )

    def attempt(self, drill: Drill, preferences: Preferences, changed: Callable[[], object]) -> Attempt:
        record, seat = drill.position.record(), drill.position.seat
        asked = (record.match.view(seat), [*map(str, record.match.legal_moves(seat))], drill.position)
        return Attempt(drill.game, record.options, *asked, preferences, changed, judged=partial(self._judged, drill))

    def result(self, asked: int) -> Question | None:
        """Say how a set went, unless it was left before its end."""
        if len(self._answers) < asked:
            return None
        missed = asked - sum(self._answers.values())
        back = (
            f"The {'one' if missed == 1 else missed} that you missed will be back tomorrow." if missed else "Well done!"
        )
        answers: Choices = {"Enough for now": None, "Five more": partial(self._find, self._topic)}
        for game in self._games:
            if game.coach().topics:
                answers[f"Choose a {game.coach().topic_word} of {game.title}"] = partial(self._which_topic, game)
        return Question(f"You got {asked - missed} of {plural(asked, 'drill')} right. {back}", answers)

    def _which_topic(self, game: Game[Any]) -> Question:
        coach = game.coach()
        answers: Choices = {"All of them": self._find}
        answers |= {topic: partial(self._find, (game, topic)) for topic in coach.topics}
        word = coach.topic_word
        return Question.folded(f"Which {word} would you like to practise?", answers, f"Other {word}s")

    def _find(self, topic: tuple[Game[Any], str] | None = None) -> object:
        self._answers, self._topic = {}, topic
        if topic:
            return self._give(self, partial(topic_set, self._person, *topic))
        return self._give(self, partial(drill_set, self.store, self._person, self._games, date.today()))

    def _judged(self, drill: Drill, right: bool) -> None:
        if drill.key not in self._answers:  # only the first try counts
            self._answers[drill.key] = right
            answer(self.store, drill, date.today(), right=right)
