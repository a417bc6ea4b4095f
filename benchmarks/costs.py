"""What the server costs, beside another checkout of Serai in the same run. The clients are the same for both.

    python -m benchmarks.costs OTHER_CHECKOUT [--tables 100] [--start N] [--seconds 30] [CASE ...]

The other checkout needs its own `.venv`. The cases are `moves`, `alerts`, `programs`, `party` and `capacity`. Without
one, all run. Only `capacity` needs two quiet cores: the others count CPU time and bytes.
"""

import argparse
import asyncio
import statistics
import sys
from contextlib import AsyncExitStack, ExitStack, contextmanager
from pathlib import Path

import psutil
import uvloop

import serai
from benchmarks.crowd import AS_THE_PAGE, live_table
from benchmarks.load import allow_many_sockets, cpu_seconds, fresh_server, milliseconds, open_tables, play_all
from serai.core.rng import Rng
from tests.support import receivers
from tests.support.server import Client

FOUR_PEOPLE = ["human"] * 4
PARTY, ROUND, ROUNDS = 50, 30, 3
SLOWEST = 0.1
"""The 99th percentile, in seconds, up to which a server holds its tables."""


def pythons(options):
    return options.other / ".venv" / "bin" / "python", sys.executable


@contextmanager
def both_servers(options, environment=None):
    with ExitStack() as stack:
        yield [stack.enter_context(fresh_server(None, python, environment)) for python in pythons(options)]


def cpu_of(server):
    return cpu_seconds(psutil.Process(server.process.pid))


def report(measure, unit, other, this):
    print(f"  {measure}: {other:.4g} {unit} there, {this:.4g} {unit} here, {this / other:.2f} times", flush=True)


def moves(options, headers=AS_THE_PAGE, receiver=None):
    """Tables of four, each person with a socket. Both servers get the same moves at the same time."""

    async def cost(server, tables):
        used = cpu_of(server)
        played = await play_all(tables, options.seconds)
        return 1000 * (cpu_of(server) - used) / sum(map(len, played))

    async def play(servers):
        async with AsyncExitStack() as stack:
            numbers = range(options.tables)
            tables = [await open_tables(stack, server, FOUR_PEOPLE, numbers, headers=headers) for server in servers]
            for phone in [phone for table in tables[1] for phone in table.phones] if receiver else []:
                receivers.Phone(receiver).subscribe(Client(servers[1], phone.token))
            report("CPU for a move", "ms", *await asyncio.gather(*map(cost, servers, tables)))

    with both_servers(options, receiver and {"SERAI_PUSH_SERVICES": receiver.url}) as servers:
        uvloop.run(play(servers))


def alerts(options):
    """The same, where everyone here has asked for pushes. They are looking, so each turn's alert is stored and waits"""
    with receivers.Receiver() as receiver:
        moves(options, receiver=receiver)


def programs(options):
    """The same for clients of release 0.1.0, whose every move is answered with the table"""
    moves(options, headers="")


def party(options):
    """Vegas for 50 phones, from round 30 on"""
    game, rng = serai.new_game("vegas", PARTY, seed=1), Rng(1)
    while game.state.round < ROUND:
        seat = game.to_act[0]
        game.play(seat, game.rules.move_texts[game.rules.beginner_move(game.state, seat, rng)])

    async def measure(server):
        async with live_table(server.port, PARTY, ["human"] * PARTY, record=game.record()) as table:
            phone, http, board = table.phones[0], table.http, table.phones[0].answer["view"]["board"]
            by_socket, before = table.phones[-1].socket.received, http.received
            await http.send("GET", table.path, phone.token)
            by_get, before = http.received - before, http.received + phone.socket.received
            await http.post(f"{table.path}/chat", phone.token, text="Who took the last large hotel?")
            await phone.when(lambda answer: answer["chat"])
            chat = http.received + phone.socket.received - before
            used, before = cpu_of(server), table.received
            while board["round"] < ROUND + ROUNDS and table.movers():
                await table.move(table.draws.choice(table.movers()))
            rounds = board["round"] - ROUND + (board["phase"] == "over")
            sizes = (table.received - before) / rounds / PARTY, by_socket, by_get, chat
            return 1000 * (cpu_of(server) - used) / rounds, *(size / 1000 for size in sizes)

    async def measure_both(servers):
        return await asyncio.gather(*map(measure, servers))

    with both_servers(options) as servers:
        cpu, *sizes = zip(*uvloop.run(measure_both(servers)), strict=True)
    report("CPU for a round", "ms", *cpu)
    names = "A round for each phone", "A first look by the socket", "A first look by GET", "A line of chat"
    for name, size in zip(names, sizes, strict=True):
        report(name, "kB", *size)


def capacity(options):
    """The most tables with a 99th percentile under 100 ms. They are added in steps, until it is missed twice."""

    async def most_tables(server):
        async with AsyncExitStack() as stack:
            tables = []
            while True:
                held = len(tables)
                wanted = max(options.start, held + options.tables)
                tables += await open_tables(stack, server, FOUR_PEOPLE, range(held, wanted))
                if not await keeps_up(server, tables) and not await keeps_up(server, tables):
                    return held

    async def keeps_up(server, tables):
        used = cpu_of(server)
        played = await play_all(tables, options.seconds)
        delays = [delay for table in played for move in table for delay in move]
        cost = f"{1000 * (cpu_of(server) - used) / sum(map(len, played)):.2f} ms of CPU a move"
        print(f"    {len(tables)} tables: {milliseconds(delays)}, {cost}", flush=True)
        return statistics.quantiles(delays, n=100, method="inclusive")[98] < SLOWEST

    held = []
    for python in pythons(options):
        with fresh_server(python=python) as server:
            held.append(uvloop.run(most_tables(server)))
    if not held[0]:
        sys.exit("The other checkout did not hold the first step: give fewer --tables, or a lower --start")
    report("Held", "tables", *held)


CASES = {case.__name__: case for case in (moves, alerts, programs, party, capacity)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="OTHER_CHECKOUT", type=Path)
    parser.add_argument("cases", nargs="*", metavar="CASE", type=CASES.get, default=CASES.values())
    parser.add_argument("--tables", type=int, default=100, help="for capacity, how many each step adds")
    parser.add_argument("--start", type=int, default=0, help="for capacity, the tables of the first step")
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_intermixed_args()
    if None in options.cases:
        parser.error(f"the cases are {', '.join(CASES)}")
    allow_many_sockets()
    for case in options.cases:
        print(case.__doc__, flush=True)
        case(options)


if __name__ == "__main__":
    main()
