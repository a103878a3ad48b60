"""The screens of saved games: continuing, the list, replays and the history. Each is imported when it is opened."""

from cardtable.storage.saves import SavedMatch, SaveFile, Summary, read_match
from cardtable.ui.kit.shell import Shell


def resume(app: Shell, summary: Summary) -> None:
    """Go on with a match or a score pad, or say why not."""
    try:
        if summary.is_pad:
            from cardtable.ui.pad import resume as resume_pad

            resume_pad(app, summary.path)
            return
        save, saved = SaveFile.open(summary.path)
    except ValueError as error:
        app.tell(str(error))
        return
    if save.lan is None:
        play_on(app, save, saved)
    else:
        app.run_worker(_reopen_lan(app, save, saved))


def play_on(app: Shell, save: SaveFile, saved: SavedMatch) -> None:
    """With all its people at this keyboard."""
    from cardtable.play.party import Party
    from cardtable.table.table import Table
    from cardtable.ui.table.screen import open_table

    open_table(app, Party.at(Table.resume(saved.record, saved.players, recorder=save, pace=app.pace)))


def replay(app: Shell, summary: Summary) -> None:
    """Look back through a match, or say why not."""
    from cardtable.practice.replay import Replay
    from cardtable.ui.saved.replay_screen import ReplayScreen

    try:
        app.push_screen(ReplayScreen(Replay(read_match(summary.path).record)))
    except ValueError as error:
        app.tell(str(error))


def open_list(app: Shell) -> None:
    from cardtable.ui.saved.saves_list import SavesList

    app.push_screen(SavesList())


def open_history(app: Shell) -> None:
    from cardtable.ui.saved.history import History

    app.push_screen(History())


async def _reopen_lan(app: Shell, save: SaveFile, saved: SavedMatch) -> None:
    from cardtable.net.host import Host
    from cardtable.ui.lan import sit_down

    try:
        sit_down(app, await Host.reopen(save, saved, pace=app.pace))
    except ValueError as error:
        app.tell(str(error))
