"""Today's deal on the felt, and then its result beside the expert's."""

from functools import partial

from textual.app import ComposeResult

from cardtable.core.text import plural, short_date
from cardtable.play.daily import DailyPresenter, side_by_side
from cardtable.play.family.book import DEALS
from cardtable.practice.daily import SEAT, Deal, days_running
from cardtable.practice.replay import Replay
from cardtable.table.record import Record
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell
from cardtable.ui.review import review_record
from cardtable.ui.review.waiting import Waiting
from cardtable.ui.saved.history import FamilyScreen
from cardtable.ui.saved.replay_screen import ReplayScreen
from cardtable.ui.table.felt import Felt
from cardtable.ui.table.playing import PlayingScreen


def open_deal(app: Shell, deal: Deal) -> None:
    record = deal.record()
    if record.match.sheet:
        _compare(app, deal, record)
    else:
        app.push_screen(DealScreen(deal))


def _compare(app: Shell, deal: Deal, yours: Record) -> None:
    def show(experts: Record) -> None:
        app.push_screen(ComparisonScreen(deal, yours, experts))

    app.push_screen(
        Waiting((deal.game.title, deal.title), "The expert is playing your cards", deal.by_the_expert, show)
    )


class DealScreen(PlayingScreen):
    DEFAULT_CSS = """
    DealScreen KeyBar { height: 1; }
    """

    def __init__(self, deal: Deal) -> None:
        super().__init__()
        self._deal = deal
        self.presenter = DailyPresenter(deal, self.app.settings, self.changed, self.app.pace, self._finished)

    def keys(self) -> list[Key]:
        keys = super().keys()
        if any(key.pinned for key in keys):
            return keys
        return [*keys, Key("q", "Later", self.back, pinned=True), Key("? f1", "Help", self.open_help, pinned=True)]

    def _finished(self, record: Record) -> None:
        self.back()
        _compare(self.app, self._deal, record)


class ComparisonScreen(Page):
    FULL = True

    def __init__(self, deal: Deal, yours: Record, experts: Record) -> None:
        super().__init__()
        self.heading, self.subheading, self.aside = deal.game.title, deal.title, short_date(deal.day)
        self._deal, self._yours, self._experts = deal, yours, experts

    def body(self) -> ComposeResult:
        deal, felt = self._deal, Felt()
        days = days_running(deal.store, deal.person, deal.day)
        caption = "One round is mostly luck: the review shows the skill."
        if days > 1:
            caption = f"{plural(days, 'day')} running! {caption}"
        felt.show(side_by_side(self._yours, self._experts, self.app.settings, f"{caption} Each day has a new deal."))
        yield felt

    def keys(self) -> list[Key]:
        return [
            Key("f", "Family board", self._open_board),
            Key("v", "Review", partial(review_record, self.app, self._yours)),
            Key("e", "Watch expert", partial(self._watch, self._experts)),
            Key("r", "Replay yours", partial(self._watch, self._yours)),
            Key("escape enter", "Back", self.back, pinned=True),
        ]

    def _open_board(self) -> None:
        self.app.push_screen(FamilyScreen(DEALS, self._deal.person.name))

    def _watch(self, record: Record) -> None:
        self.app.push_screen(ReplayScreen(Replay(record), seat=SEAT))
