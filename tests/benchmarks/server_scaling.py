"""One worker against three, on PostgreSQL, with a model that takes 2 s a call.

python -m tests.benchmarks.server_scaling
"""

import tempfile
import time

from redliner.service.reviews import Reviews
from tests.databases import running_cluster
from tests.scripted_model import running_model
from tests.servers import running_server, running_workers, with_model

AT_ONCE, REVIEWS = 2, 24


def seconds_for(server, count):
    began = time.perf_counter()
    for _ in range(count):
        server.client.submit()
    while statuses := {r.status for r in Reviews(server.database).owned_by("Dana Reyes")} - {
        "done"
    }:
        assert "failed" not in statuses
        time.sleep(0.2)
    return time.perf_counter() - began


def trial(cluster, workers):
    with tempfile.TemporaryDirectory() as folder, running_model(delay=2) as model:
        url = cluster.new_database()
        env = with_model(model, database_url=url, concurrency=1000, reviews_at_once=AT_ONCE)
        # The server is one of the workers.
        with running_server(folder, env) as server, running_workers(folder, env, workers - 1):
            seconds_for(server, workers * AT_ONCE)  # Starts every process.
            model.calls.clear()
            seconds = seconds_for(server, REVIEWS)
        print(f"{workers} worker(s): {REVIEWS} reviews, {len(model.calls)} calls, {seconds:.1f} s")
        return seconds


if __name__ == "__main__":
    with running_cluster() as cluster:
        print(f"{trial(cluster, 1) / trial(cluster, 3):.2f} times as fast")
