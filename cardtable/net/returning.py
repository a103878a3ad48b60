"""Which of this computer's tickets a table may be shown, and which tables are still there to go back to."""

import asyncio
from collections.abc import Mapping, Sequence

from cardtable.net.address import Address
from cardtable.net.client import RemoteSeat
from cardtable.net.proof import Answer, challenge
from cardtable.net.table_code import same_code
from cardtable.net.tokens import Ticket
from cardtable.net.wire import PROTOCOL, Hello, Refused


async def issued_at(address: Address, tickets: Sequence[Ticket], code: str, announced: str) -> list[Ticket]:
    """Those that came from the table there. `announced` is its id, if discovery gave the address. Raises Refused."""
    if not tickets:
        return []
    answer = await challenge(address)
    # The code is never announced, so whoever types it with an address has read both on the real host's screen.
    typed = [ticket for ticket in tickets if not announced and same_code(code, ticket.code)]
    known = [ticket for ticket in tickets if _same_place(ticket, address, answer)]
    if answer.proof:
        return [each for each in tickets if _may_be_for(each, answer) and (answer.direct or each in known + typed)]
    # An older host can prove nothing, so its id has to do. A ticket from a newer host never settles for that.
    older = [ticket for ticket in tickets if _may_be_for(ticket, answer)]
    table = announced or (await _id_of(address, code) if any(t in typed and t not in known for t in older) else "")
    if announced:
        return [ticket for ticket in older if ticket.table == table]
    return [ticket for ticket in older if ticket in known or (ticket in typed and ticket.table == table)]


async def still_open(tickets: Sequence[Ticket], announced: Mapping[str, Address]) -> list[tuple[Ticket, Address]]:
    """The tickets whose tables answer, and where. `announced` has the addresses of the tables nearby, by id."""

    async def find(ticket: Ticket) -> Address | None:
        for address in dict.fromkeys([announced.get(ticket.table, ticket.where), ticket.where]):
            if address != announced.get(ticket.table) and address in announced.values():
                continue  # another table has its address now
            try:
                if _may_be_for(ticket, await challenge(address)):
                    return address
            except Refused:
                continue
        return None

    found = await asyncio.gather(*map(find, tickets))
    return [(ticket, address) for ticket, address in zip(tickets, found, strict=True) if address]


def _may_be_for(ticket: Ticket, answer: Answer) -> bool:
    return any(map(answer.knows, ticket.tokens.values())) if answer.proof else not ticket.host_proves


def _same_place(ticket: Ticket, address: Address, answer: Answer) -> bool:
    """However the address was written."""
    return ticket.where == address or (ticket.peer, ticket.where.port) == (answer.peer, address.port)


async def _id_of(address: Address, code: str) -> str:
    """Learned by watching for a moment. Empty if the table will not be watched."""
    try:
        watcher = await RemoteSeat.join(address, Hello(PROTOCOL, "Somebody", code or None, watch=True))
    except Refused:
        return ""
    watcher.close()
    return watcher.info.id if watcher.info else ""
