"""A guided round in plain mode."""

import re
from functools import partial
from typing import Any

from cardtable.core.game import Game
from cardtable.core.lesson import LEARNER
from cardtable.core.moves import unordered
from cardtable.core.options import read_options
from cardtable.core.view import View
from cardtable.play.lesson import LESSON_PLAYERS, note_lesson
from cardtable.table.record import Record
from cardtable.ui.plain import speech
from cardtable.ui.plain.move_list import move_lines
from cardtable.ui.plain.one_move import ask_for_move
from cardtable.ui.plain.reader import Quit, Reader


async def give_lesson(reader: Reader, game: Game[Any]) -> None:
    """Give the game's guided round, if it has one, until it ends or they quit it."""
    if (lesson := game.lesson()) is None:
        return
    record = Record(game, LESSON_PLAYERS, read_options(game.options, lesson.options), lesson.shuffle(game.pack))
    match = record.match
    reader.say("", f"{game.title}: a guided round. Type table to hear the table, or quit to skip the lesson.")
    reader.say(*speech.aloud(game, match.view(LEARNER), game.words.table(match.view(LEARNER))))
    for beat in lesson.beats:
        view = match.view(LEARNER)
        reader.say(*_without_keys(game, view, beat.words))
        if beat.seat == LEARNER:
            wanted = f"Type 1, or: {speech.move_phrases(game, view, [beat.move])[beat.move]}"
            reader.say(wanted)
            listing = move_lines(game, view, [beat.move])
            ask = partial(ask_for_move, reader, game, record.options, view, [beat.move], listing)
            try:
                # The order of a set's cards is the learner's own affair.
                while unordered(move := await ask()) != unordered(beat.move):
                    reader.say(f"Not this time. {wanted}" if move else wanted)
            except Quit:
                reader.check_input()
                return
        told = view.events[-1].number
        record.play(beat.seat, beat.move)
        view = match.view(LEARNER)
        events = view.last.events if view.last else view.events
        reader.say(*speech.events(game, view, [event for event in events if event.number > told]))
    reader.say("", *speech.result(game, view), *_without_keys(game, view, lesson.moral))
    note_lesson(game)


def _without_keys(game: Game[Any], view: View, words: str) -> list[str]:
    """Say the coach's words, less the sentences about which keys to press."""
    kept = [part for part in re.split(r"(?<=[.!:]) ", words) if "{#" not in part]
    return speech.aloud(game, view, [" ".join(kept).rstrip(":")])
