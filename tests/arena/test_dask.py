import os
from contextlib import ExitStack

import pytest
from distributed import Client

import serai
from serai.arena import Tournament, open_executor, run
from tests.support.programs import free_port, running
from tests.support.server import PATIENCE, wait_for


def test_a_cluster_that_loses_a_worker_gives_the_results_of_local_processes():
    tournament = Tournament.of("asara", ["random", "tests.support.bots:Dice"], 16, seed=5)
    address = f"tcp://127.0.0.1:{free_port()}"
    quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        stack.enter_context(running("dask", "scheduler", "--host", address, *quiet))
        worker = ["dask", "worker", address, "--host", "127.0.0.1", "--nthreads", 1, "--no-nanny", *quiet]
        doomed, _ = (stack.enter_context(running(*worker)) for _ in range(2))
        client = stack.enter_context(Client(address, timeout=PATIENCE))
        client.wait_for_workers(2, timeout=PATIENCE)
        with open_executor(scheduler=address) as cluster:
            on_cluster = run(tournament, cluster, on_game=lambda *_: doomed.kill())
        wait_for(lambda: len(client.nthreads()) == 1, "the scheduler to miss its worker")
    with open_executor(workers=2) as processes:
        assert on_cluster == run(tournament, processes)
    assert (on_cluster.games, on_cluster.forfeits) == (16, [])


def test_a_cluster_says_when_it_has_no_workers_and_when_a_task_kills_them(caplog):
    address = f"tcp://127.0.0.1:{free_port()}"
    quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    no_retries = {**os.environ, "DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"}

    def kill_the_only_worker():
        with open_executor(scheduler=address) as cluster:
            assert f"no workers. Waiting for one: start it with `dask worker {address}`" in caplog.text
            with running("dask", "worker", address, "--host", "127.0.0.1", "--no-nanny", *quiet):
                cluster.submit(os._exit, 1).result(PATIENCE)

    with (
        running("dask", "scheduler", "--host", address, *quiet, env=no_retries),
        Client(address, timeout=PATIENCE),
        pytest.raises(serai.SeraiError, match="killed every Dask worker that took it, 1 in all"),
    ):
        kill_the_only_worker()
