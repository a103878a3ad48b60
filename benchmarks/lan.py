"""How long a move takes to reach everyone at a LAN table, and how soon a table is found.

Run with `python benchmarks/lan.py`. The host is a process of its own on loopback, saving every move. The baseline
is a bare relay that syncs a line to disk and sends 26 clients a line of the same size.
"""

import asyncio
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SEATS, WATCHERS, MOVES = 6, 20, 1500
CARDTABLE = [sys.executable, "-m", "cardtable"]


def report(label: str, taken: list[float]) -> None:
    median, p95 = statistics.median(taken), statistics.quantiles(taken, n=20, method="inclusive")[-1]
    print(f"  {label:<52} median {median * 1000:7.2f} ms   p95 {p95 * 1000:7.2f} ms")


class Client:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer
        self.table = self.line = b""

    def send(self, **message: object) -> None:
        self.writer.write(json.dumps(message).encode() + b"\n")

    async def next_state(self) -> None:
        while not (line := await self.reader.readuntil()).startswith(b'{"type":"state"'):
            if line.startswith(b'{"type":"ping"'):
                self.send(type="pong")
            elif line.startswith(b'{"type":"table"'):
                self.table = line
            elif line.startswith(b'{"type":"error"'):
                raise RuntimeError(line)
        self.line = line


async def connect(server: subprocess.Popen[bytes]) -> list[Client]:
    """The watchers, then the seats."""
    port = int(server.stdout.readline().rpartition(b":")[2])
    clients = []
    for number in range(WATCHERS + SEATS):
        clients.append(client := Client(*await asyncio.open_connection("127.0.0.1", port, limit=2**20)))
        client.send(type="hello", protocol=1, name=f"P{number}", watch=number < WATCHERS)
        await client.reader.readline()
    return clients


async def timed(clients: list[Client], mover: Client, **message: object) -> float:
    """From sending until all the seats have the new state."""
    start = time.perf_counter()
    mover.send(**message)
    for client in clients[WATCHERS:]:
        await client.next_state()
    taken = time.perf_counter() - start
    for client in clients[:WATCHERS]:
        await client.next_state()
    return taken


async def moves() -> None:
    from cardtable import make_bot
    from cardtable.games import find_game
    from cardtable.net.incoming import read_incoming

    flags = f"host phase10 --headless --open --bind 127.0.0.1 --port 0 --seats {SEATS} --seed 1"
    game, bot = find_game("phase10"), make_bot("phase10", "normal", seed=1)
    taken, checking, sizes = [], [], []
    with subprocess.Popen([*CARDTABLE, *flags.split()], stdout=subprocess.PIPE) as host:
        try:
            clients = await connect(host)
            for client in clients:
                await client.next_state()
            seats = clients[WATCHERS:]
            info = read_incoming(seats[0].table, None)
            while len(taken) < MOVES and (public := json.loads(seats[0].line))["to_act"]:
                if public["paused"]:
                    await timed(clients, seats[public["waiting"][0]], type="ready")
                    continue
                mover, start = seats[public["to_act"][0]], time.perf_counter()
                state = read_incoming(mover.line, info)
                checking.append(time.perf_counter() - start)
                move = bot.choose(state.view, [game.read_move(text) for text in state.moves])
                taken.append(await timed(clients, mover, type="move", prompt=state.prompt, move=str(move)))
                sizes.append(len(mover.line))
        finally:
            host.kill()
    with subprocess.Popen([sys.executable, __file__, "relay"], stdout=subprocess.PIPE) as relay:
        try:
            clients = await connect(relay)
            bare = [await timed(clients, clients[-1], size=size) for size in sizes]
        finally:
            relay.kill()
    print(f"Phase 10, {SEATS} seats, {WATCHERS} spectators, {len(taken)} moves, states of up to {max(sizes)} bytes")
    report("baseline: a bare relay with fsync", bare)
    report("a move sent, until all six seats have the state", taken)
    report("a guest then reading and checking that state", checking)


async def be_the_relay() -> None:
    writers = []

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writers.append(writer)
        writer.write(await reader.readline())
        async for line in reader:
            save.write(line)
            os.fsync(save.fileno())
            state = b'{"type":"state"}'.ljust(json.loads(line)["size"]) + b"\n"
            for each in reversed(writers):  # the seats first, as the host does
                each.write(state)

    with Path(os.environ["CARDTABLE_HOME"], "relay").open("wb", buffering=0) as save:
        server = await asyncio.start_server(serve, "127.0.0.1", 0)
        print(f"listening on 127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


def discovery() -> None:
    """In a network namespace of its own, so that nothing is sent to any real network."""
    network = "ip link add name one type veth peer name two && ip address add 10.1.0.1/24 dev one"
    network += "".join(f" && ip link set dev {name} up" for name in ("lo", "one", "two"))
    inside = ["unshare", "--map-root-user", "--net", "sh", "-c", f'{network} && exec "$@"', "sh"]
    if not shutil.which("unshare") or subprocess.run([*inside, sys.executable, __file__, "search"]).returncode:
        print("Discovery was not measured: it needs a Linux network namespace.")


async def search() -> None:
    from cardtable.net.discovery import look_around

    taken, seen = [], asyncio.Event()
    with subprocess.Popen([*CARDTABLE, "host", "underten", "--headless"], stdout=subprocess.PIPE) as host:
        try:
            host.stdout.readline()
            for _ in range(10):
                await asyncio.sleep(1.5)
                seen.clear()
                start = time.perf_counter()
                looking = asyncio.create_task(look_around(lambda tables: tables and seen.set()))
                await asyncio.wait_for(seen.wait(), 10)
                taken.append(time.perf_counter() - start)
                looking.cancel()
        finally:
            host.kill()
    print(f"Discovery, {len(taken)} searches")
    report("from starting to look, until the table is listed", taken)


if __name__ == "__main__":
    if sys.argv[1:]:
        asyncio.run({"relay": be_the_relay, "search": search}[sys.argv[1]]())
    else:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["CARDTABLE_HOME"] = folder
            asyncio.run(moves())
            discovery()
