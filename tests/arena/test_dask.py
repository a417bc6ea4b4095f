from contextlib import ExitStack

from distributed import Client

from serai.arena import Tournament, open_executor, run
from tests.support.programs import free_port, running
from tests.support.server import PATIENCE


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
        assert len(client.nthreads()) == 1
    with open_executor(workers=2) as processes:
        assert on_cluster == run(tournament, processes)
    assert (on_cluster.games, on_cluster.forfeits) == (16, [])
