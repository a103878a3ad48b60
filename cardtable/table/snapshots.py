"""Makes the messages that a seat is told, from the table as it stands."""

from cardtable.table.dealer import Dealer
from cardtable.table.messages import SeatInfo, State, TableInfo
from cardtable.table.players import Player


def table_info(table: Dealer) -> TableInfo:
    return TableInfo(
        table.id,
        table.number,
        table.game.key,
        dict(table.options),
        tuple(_seat_info(table, each) for each in table.players),
        hints=table.hints,
        seeded=table.seed is not None,
        warning=table.recorder.trouble if table.recorder else "",
        watchers=table.watchers,
        timer=table.timer,
        leader=table.leader.name if table.leader else "",
        undo=table.undo_allowed,
        leg=table.record.legs if table.record else 1,
        asking=table.asking,
        joining=tuple(_seat_info(table, each) for each in table.joining),
    )


def state_for(table: Dealer, player: Player | None) -> State:
    match = table.match
    seat = table.players.index(player) if player else None
    may_move = seat is not None and not table.paused and not table.players[seat].bot_level
    return State(
        seat=seat,
        prompt=player.prompt if player else 0,
        to_act=match.to_act,
        moves=tuple(map(str, match.legal_moves(seat))) if may_move and seat is not None else (),
        paused=table.paused,
        scores=match.scores,
        winners=match.winners,
        view=match.view(seat),
        waiting=table.waiting if table.paused else (),
        by_bot=table.record.by_bot if table.record else (),
        undo=player is not None and not table.why_not_undo(player),
    )


def _seat_info(table: Dealer, player: Player) -> SeatInfo:
    minded = player.is_person and bool(player.bot_level)
    return SeatInfo(
        player.name, table.presence(player), player.bot_level, minded, player.leaving, player.hints, player.start
    )
