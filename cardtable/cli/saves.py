"""The `resume` and `replay` commands."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from cardtable.cli.arguments import ascii_option, plain_option
from cardtable.cli.errors import Mistake, mistakes
from cardtable.cli.host import Network, network_options, resume_lan
from cardtable.cli.running import run_async, run_plainly, run_reader, run_screens

if TYPE_CHECKING:
    from cardtable.storage.saves import SavedMatch, SaveFile, Summary
    from cardtable.ui.kit.shell import Shell
    from cardtable.ui.plain.reader import Reader

save_argument = click.argument("given", required=False, metavar="[SAVE]")


@click.command()
@save_argument
@plain_option
@ascii_option
@network_options
def resume(given: str | None, plain: bool, ascii_only: bool, network: Network) -> None:
    """Go on with a saved match or score pad.

    SAVE is a file, or its name in the saves folder; by default, the unfinished one that was played last.
    A LAN table reopens for its guests, and only it takes the network flags.
    """
    from cardtable.storage.saves import SaveFile

    summary, passed_over = choose_save(given, lambda save: not save.finished, "There is nothing to continue.")
    if summary.is_pad:
        if network:
            raise Mistake(f"{summary.line} is a score pad, and has no guests. Leave out the network flags.")
        if plain:
            run_reader(lambda reader: _keep_score(reader, summary))
        else:
            show(lambda app: _open_pad(app, summary), passed_over, ascii_only=ascii_only)
        return
    with mistakes():
        save, saved = SaveFile.open(summary.path)
    try:
        if network or save.lan is not None:
            resume_lan(save, saved, network, plain=plain, ascii_only=ascii_only)
        elif plain:
            run_async(_play_plainly(save, saved))
        else:
            show(lambda app: _open_table(app, save, saved), passed_over, ascii_only=ascii_only)
    finally:
        save.close(keep=True)  # nothing happens if the table has closed it


@click.command()
@save_argument
@plain_option
@ascii_option
def replay(given: str | None, plain: bool, ascii_only: bool) -> None:
    """Step through a saved match.

    SAVE is a file, or its name in the saves folder; by default, the last match with a finished round.
    An unfinished match shows its finished rounds only.
    """
    from cardtable.practice.replay import Replay
    from cardtable.storage.saves import read_match

    def has_a_round(save: "Summary") -> bool:
        return not save.is_pad and bool(save.totals)

    summary, passed_over = choose_save(given, has_a_round, "There is nothing to replay: no round has been finished.")
    with mistakes():
        steps = Replay(read_match(summary.path).record)

    def opening(app: "Shell") -> None:
        from cardtable.ui.saved.replay_screen import ReplayScreen

        app.push_screen(ReplayScreen(steps, summary))

    if plain:
        from cardtable.ui.plain import saved

        run_reader(lambda reader: saved.replay(reader, steps.record))
    else:
        show(opening, passed_over, ascii_only=ascii_only)


def choose_save(given: str | None, suits: Callable[["Summary"], bool], nothing: str) -> tuple["Summary", list[str]]:
    """The save that was named, or else the latest that suits, with what is wrong with any later ones."""
    from cardtable.storage.saves import BadSave, all_saves, find_save, read_match, read_summary

    if given is not None:
        with mistakes():
            return read_summary(find_save(given)), []
    faults: list[str] = []
    for save in all_saves():
        try:
            if isinstance(save, BadSave):
                raise save
            if suits(save):
                return save if save.is_pad else read_match(save.path).summary, faults
        except BadSave as fault:
            faults.append(str(fault))
            click.echo(fault, err=True)
    raise Mistake(nothing)


def show(opening: Callable[["Shell"], None], faults: list[str], *, ascii_only: bool) -> None:
    def open_and_tell(app: "Shell") -> None:
        opening(app)
        if faults:
            app.tell(faults[0])  # the screens hide what was printed

    run_screens(open_and_tell, ascii_only=ascii_only)


def _open_pad(app: "Shell", summary: "Summary") -> None:
    from cardtable.play.pad_players import reopen_pad
    from cardtable.ui.pad.screen import open_pad

    open_pad(app, reopen_pad(summary.path))


def _keep_score(reader: "Reader", summary: "Summary") -> object:
    from cardtable.play.pad_players import reopen_pad
    from cardtable.ui.plain.pad import keep_score

    return keep_score(reader, reopen_pad(summary.path))


def _open_table(app: "Shell", save: "SaveFile", saved: "SavedMatch") -> None:
    from cardtable.play.party import Party
    from cardtable.ui.table.screen import open_table

    open_table(app, Party.resume(save, saved, app.pace))


async def _play_plainly(save: "SaveFile", saved: "SavedMatch") -> None:
    from cardtable.play.party import Party
    from cardtable.storage.settings import load_settings

    await run_plainly(Party.resume(save, saved, load_settings().pace))
