"""The server under load, on loopback. It needs two quiet cores: one for the server and one for the clients.

    python -m benchmarks.load [--tables 500] [--seconds 20] [CASE ...]

The cases are `sqlite`, `bots`, `postgresql`, `party`, `waits`, `archive` and `memory`. Without one, all run.
"""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, contextmanager
from functools import cache

import psutil
import uvloop

import serai
from benchmarks.crowd import live_table
from tests.support import postgres
from tests.support.games import random_game
from tests.support.server import NO_RATE_LIMITS, Server
from tests.support.tables import play_to_the_end, seated, sql

SECONDS_BETWEEN_MOVES = 2.5
"""At each table, so that 500 make 200 moves a second."""
ARGUMENTS = *NO_RATE_LIMITS, "--limit", "sockets_per_address=100000"
ARCHIVES = 500, 50_000


@contextmanager
def fresh_server(database=None, python=sys.executable, environment=None):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(database or f"sqlite:///{folder}/db", *ARGUMENTS, environment=environment, python=python) as server,
    ):
        yield server
        assert "Traceback" not in server.output(), server.output()


@cache
def position(number):
    """One of 20 records of both games for four, that stop anywhere in their first three quarters."""
    seed, game = divmod(number, len(serai.GAMES))
    record = random_game(serai.GAMES[game], 4, seed=seed).record()
    return {**record, "events": record["events"][: len(record["events"]) * seed // 12]}


def table_of_four(server, seats, number, **more):
    return live_table(server.port, 4, seats, number, record=position(number % 20), **more)


async def open_tables(stack, server, seats, numbers, **more):
    return [await stack.enter_async_context(table_of_four(server, seats, number, **more)) for number in numbers]


def allow_many_sockets():
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 50_000), most_files))


def milliseconds(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return (
        f"median {1000 * cuts[49]:.1f} ms, 99th percentile {1000 * cuts[98]:.1f} ms, most {1000 * max(seconds):.0f} ms"
    )


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


async def keep_playing(table, seconds):
    """Moves are due on a schedule that does not wait for the server. Returns each move's delays."""
    start, delays = time.perf_counter(), []
    due = start + random.uniform(0, SECONDS_BETWEEN_MOVES)
    while due < start + seconds:
        await asyncio.sleep(due - time.perf_counter())
        if movers := table.movers():
            delays.append(await table.move(table.draws.choice(movers)))
        due += SECONDS_BETWEEN_MOVES
    return delays


async def play_all(tables, seconds):
    """The clients collect no garbage meanwhile, because their pauses are not the server's."""
    gc.disable()
    try:
        return await asyncio.gather(*(keep_playing(table, seconds) for table in tables))
    finally:
        gc.enable()


async def crowd(server, seats, options):
    process = psutil.Process(server.process.pid)
    async with AsyncExitStack() as stack:
        tables = await open_tables(stack, server, seats, range(options.tables))
        used, start = cpu_seconds(process), time.perf_counter()
        played = await play_all(tables, options.seconds)
        used, elapsed = cpu_seconds(process) - used, time.perf_counter() - start
        memory = [each.memory_info().rss / 1e6 for each in (process, *process.children())]
    moves = [move for table in played for move in table]
    print(f"  {len(tables)} tables, {4 * len(tables)} sockets, {len(moves) / elapsed:.0f} moves a second by people")
    print(f"  From a move to the others' screens: {milliseconds([delay for move in moves for delay in move])}")
    print(f"  Server: {used / elapsed:.0%} of a core, {1000 * used / len(moves):.2f} ms a move, {memory[0]:.0f} MB")
    if memory[1:]:
        print(f"  Bot workers: {sum(memory[1:]):.0f} MB")


def sqlite(options):
    """SQLite, four people a table"""
    with fresh_server() as server:
        uvloop.run(crowd(server, ["human"] * 4, options))


def bots(options):
    """SQLite, three people, a strong bot and a spectator a table"""
    with fresh_server() as server:
        uvloop.run(crowd(server, ["human"] * 3 + ["strong"], options))


def postgresql(options):
    """PostgreSQL, four people a table"""
    with postgres.any_database() as url, fresh_server(url) as server:
        uvloop.run(crowd(server, ["human"] * 4, options))


def memory(options):
    """SQLite, four people a table, with a new table for each game that ends"""

    async def keep_a_table(server, number, table, stack):
        async with stack:
            await asyncio.sleep(random.uniform(0, SECONDS_BETWEEN_MOVES))
            while True:
                if movers := table.movers():
                    await table.move(table.draws.choice(movers))
                    counts["moves"] += 1
                else:
                    await stack.aclose()
                    table = await stack.enter_async_context(table_of_four(server, ["human"] * 4, number))
                    counts["games"] += 1
                await asyncio.sleep(SECONDS_BETWEEN_MOVES)

    async def watch(server):
        process, stacks = psutil.Process(server.process.pid), [AsyncExitStack() for _ in range(options.tables)]
        tables = [(await open_tables(stack, server, ["human"] * 4, [n]))[0] for n, stack in enumerate(stacks)]
        async with asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(keep_a_table(server, n, tables[n], stacks[n])) for n in range(len(tables))]
            for tenth in range(1, 11):
                await asyncio.sleep(options.seconds / 10)
                done = f"{counts['moves']:,} moves and {counts['games']} games ended"
                print(f"  {options.seconds * tenth / 10:4.0f} s: {process.memory_info().rss / 1e6:.0f} MB after {done}")
            for task in playing:
                task.cancel()

    counts = Counter()
    with fresh_server() as server:
        uvloop.run(watch(server))


def party(_):
    """Vegas for 50 phones and the room's screen, for three rounds of mid-game"""

    async def play(port):
        turns, rounds = [], []
        async with live_table(port, 51, ["human"] * 50, record=random_game("vegas", 50, 1200).record()) as table:
            while len(rounds) < 3:
                mover, logged = table.movers()[0], len(table.phones[0].answer["view"]["log"])
                delays = await table.move(mover)
                if len(mover.answer["view"]["log"]) > logged:
                    rounds.append(max(delays))
                else:
                    turns += delays
        print(f"  From the end of a turn to the others' screens: {milliseconds(turns)}")
        print(f"  From the end of a round to the last screen: at most {1000 * max(rounds):.0f} ms")

    with fresh_server() as server:
        uvloop.run(play(server.port))


def waits(_):
    """The longest that one person waited for master bots, in four turns of mid-game"""

    async def longest_wait(port, name, players, steps):
        record, waited = random_game(name, players, steps).record(), []
        async with live_table(port, 1, ["human"] + ["master"] * (players - 1), record=record) as table:
            (phone,) = table.phones
            while len(waited) < 4 and phone.answer["status"] != "over":
                start = time.perf_counter()
                if table.movers():
                    await table.move(phone)
                else:
                    waited.append(await phone.when(lambda seen: seen["view"]["legal_moves"] or seen["result"]) - start)
        print(f"  {name} with {players - 1}: {max(waited):.2f} s")

    with fresh_server() as server:
        for table in ("asara", 4, 100), ("vegas", 50, 1200):
            uvloop.run(longest_wait(server.port, *table))


def archive(_):
    """Start-up and "My games", with finished games stored that are all one player's"""
    with fresh_server() as server:
        north = server.guest()
        finished = seated("vegas", north)
        play_to_the_end(finished, north)
        for stored, wanted in zip((1, *ARCHIVES), ARCHIVES, strict=False):
            server.kill()
            copy_table(server.database, finished, range(stored, wanted))
            start = time.perf_counter()
            server.start()
            ready, lists = time.perf_counter() - start, []
            for _ in range(100):
                start = time.perf_counter()
                north.ok("GET", "/api/me/tables")
                lists.append(time.perf_counter() - start)
            print(f"  {wanted:,} games: start-up {ready:.2f} s, My games {milliseconds(lists)}")


def copy_table(database, table_id, numbers):
    copies = (
        f"WITH RECURSIVE copies(n) AS (SELECT {numbers[0]} UNION ALL SELECT n + 1 FROM copies WHERE n < {numbers[-1]})"
    )
    for name, key in ("tables", "id"), ("journal", "table_id"), ("members", "table_id"), ("results", "table_id"):
        others = ", ".join(column[1] for column in sql(database, f"PRAGMA table_info({name})") if column[1] != key)
        rows = f"SELECT printf('copy%06d', n), {others} FROM copies CROSS JOIN {name} WHERE {key} = ?"
        sql(database, f"{copies} INSERT INTO {name} ({key}, {others}) {rows}", table_id)


CASES = {case.__name__: case for case in (sqlite, bots, postgresql, party, waits, archive, memory)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", type=CASES.get, default=CASES.values())
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=20)
    options = parser.parse_args()
    if None in options.cases:
        parser.error(f"the cases are {', '.join(CASES)}")
    allow_many_sockets()
    print(f"The engine is {'compiled' if serai.is_compiled() else 'uncompiled'}")
    for case in options.cases:
        print(case.__doc__, flush=True)
        case(options)


if __name__ == "__main__":
    main()
