"""The screens of saved games, and the ways to continue, replay or review one."""

from cardtable.play.pad_players import reopen_pad
from cardtable.play.party import Party
from cardtable.practice.replay import Replay
from cardtable.storage.saves import SavedMatch, SaveFile, Summary, read_match
from cardtable.ui.kit.shell import Shell
from cardtable.ui.pad.screen import open_pad
from cardtable.ui.review import review_record
from cardtable.ui.saved.replay_screen import ReplayScreen
from cardtable.ui.table.screen import open_table


def resume(app: Shell, summary: Summary) -> None:
    """Go on with a match or a score pad, or say why not."""
    with app.checking():
        if summary.is_pad:
            open_pad(app, reopen_pad(summary.path))
            return
        save, saved = SaveFile.open(summary.path)
        if save.lan is None:
            open_table(app, Party.resume(save, saved, app.pace))
        else:
            app.run_worker(_reopen_lan(app, save, saved))


def replay(app: Shell, summary: Summary) -> None:
    """Look back through a match, or say why not."""
    with app.checking():
        app.push_screen(ReplayScreen(Replay(read_match(summary.path).record), summary))


def review(app: Shell, summary: Summary, name: str | None = None) -> None:
    """Review a person's finished rounds, or say why not."""
    with app.checking():
        review_record(app, read_match(summary.path).record, name, summary)


async def _reopen_lan(app: Shell, save: SaveFile, saved: SavedMatch) -> None:
    from cardtable.ui.lan.hosting import resume_table

    with app.checking():
        await resume_table(app, save, saved)
