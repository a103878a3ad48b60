"""Which of this computer's token files a table may be shown, and which tables are still there to go back to."""

import asyncio
from collections.abc import Mapping, Sequence

from cardtable.net.address import Address
from cardtable.net.client import RemoteSeat
from cardtable.net.proof import Answer, challenge
from cardtable.net.table_code import same_code
from cardtable.net.tokens import TokenFile
from cardtable.net.wire import PROTOCOL, Hello, Refused


async def issued_at(address: Address, files: Sequence[TokenFile], code: str, announced: str) -> list[TokenFile]:
    """Those that came from the table there. `announced` is its id, if discovery gave the address. Raises Refused."""
    if not files:
        return []
    answer = await challenge(address)
    # The code is never announced, so whoever types it with an address has read both on the real host's screen.
    typed = [file for file in files if not announced and same_code(code, file.code)]
    known = [file for file in files if _same_place(file, address, answer)]
    if answer.proof:
        return [each for each in files if _may_be_for(each, answer) and (answer.direct or each in known + typed)]
    # An older host can prove nothing, so its id has to do. A token from a newer host never settles for that.
    older = [file for file in files if _may_be_for(file, answer)]
    table = announced or (
        await _id_of(address, code) if any(each in typed and each not in known for each in older) else ""
    )
    if announced:
        return [file for file in older if file.table == table]
    return [file for file in older if file in known or (file in typed and file.table == table)]


async def still_open(files: Sequence[TokenFile], announced: Mapping[str, Address]) -> list[tuple[TokenFile, Address]]:
    """The token files whose tables answer, and where. `announced` has the addresses of the tables nearby, by id."""

    async def find(file: TokenFile) -> Address | None:
        for address in dict.fromkeys([announced.get(file.table, file.where), file.where]):
            if address != announced.get(file.table) and address in announced.values():
                continue  # another table has its address now
            try:
                if _may_be_for(file, await challenge(address)):
                    return address
            except Refused:
                continue
        return None

    found = await asyncio.gather(*map(find, files))
    return [(file, address) for file, address in zip(files, found, strict=True) if address]


def _may_be_for(file: TokenFile, answer: Answer) -> bool:
    return any(map(answer.knows, file.tokens.values())) if answer.proof else not file.host_proves


def _same_place(file: TokenFile, address: Address, answer: Answer) -> bool:
    """However the address was written."""
    return file.where == address or (file.peer, file.where.port) == (answer.peer, address.port)


async def _id_of(address: Address, code: str) -> str:
    """Learned by watching for a moment. Empty if the table will not be watched."""
    try:
        watcher = await RemoteSeat.join(address, Hello(PROTOCOL, "Somebody", code or None, watch=True))
    except Refused:
        return ""
    watcher.close()
    return watcher.info.id if watcher.info else ""
