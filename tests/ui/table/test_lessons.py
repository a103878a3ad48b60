import pytest

from cardtable.core.lesson import LEARNER
from cardtable.games import GAMES
from cardtable.ui.app import CardTableApp
from cardtable.ui.table.lesson import open_lesson
from tests.ui.driving import (
    NARROW,
    controls,
    key_in,
    press,
    quick_settings,
    running,
    stage,
    text,
    until,
)


def lesson_app(game, ended):
    return CardTableApp(
        lambda app: open_lesson(app, GAMES[game], lambda: ended.append(True)), settings=quick_settings()
    )


@pytest.mark.parametrize("game", GAMES)
async def test_a_learner_who_does_as_told_wins_the_round(game, no_waiting, home):
    ended = []
    app = lesson_app(game, ended)
    async with running(app, NARROW):
        for beat in GAMES[game].lesson().beats:
            if beat.seat == LEARNER:
                await until(app, lambda beat=beat: app.screen.presenter.beat is beat)
                assert " ".join(beat.words.split()[-2:]).split("}")[-1] in " ".join(text(app).split())
                await key_in(app, GAMES[game].read_move(beat.move))
        await until(app, lambda: stage(app) == "result")
        assert controls(app).view.last.winners == (LEARNER,)
        await press(app, "enter")
    assert ended == [True]
    assert not list(home.rglob("*.jsonl")), "a lesson is not saved"


async def test_another_move_is_turned_back_and_the_lesson_can_be_skipped():
    ended = []
    app = lesson_app("underten", ended)
    async with running(app):
        await press(app, "t")
        assert "Not this time" in text(app)
        assert not controls(app).view.has_drawn
        await press(app, "q")
    assert ended == [True]
