"""200 offline reviews from 20 clients on loopback, each followed by its download.

python -m tests.benchmarks.server_load [postgresql]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.databases import running_cluster
from tests.servers import running_server

CLIENTS, REVIEWS_EACH, POLL_SECONDS = 20, 10, 0.5


def megabytes(server):
    """Resident memory of the server and its children."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    processes = [list(map(int, line.split())) for line in listing.splitlines()]
    return sum(rss for pid, parent, rss in processes if server.process.pid in (pid, parent)) // 1024


def work(server, client, waits, memory):
    for _ in range(REVIEWS_EACH):
        review_id, status = client.submit(), "queued"
        while status in ("queued", "running"):
            time.sleep(POLL_SECONDS)
            began = time.perf_counter()
            status = client.status(review_id)["status"]
            waits.append(time.perf_counter() - began)
        client.get(f"/api/reviews/{review_id}/files/with-changes").raise_for_status()
        memory.append(megabytes(server))


def main(stack):
    env = {}
    if "postgresql" in sys.argv:
        env["REDLINE_DATABASE_URL"] = stack.enter_context(running_cluster()).new_database()
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    server = stack.enter_context(running_server(folder, env))
    clients = [server.client_for(f"Client {n}") for n in range(CLIENTS)]
    waits, memory, began = [], [], time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        for running in [pool.submit(work, server, client, waits, memory) for client in clients]:
            running.result()
    percentiles = statistics.quantiles([wait * 1000 for wait in waits], n=100)
    print(f"{len(memory)} reviews and downloads in {time.perf_counter() - began:.0f} s, no error")
    print(
        f"{len(waits)} status requests: median {percentiles[49]:.0f} ms, "
        f"95th percentile {percentiles[94]:.0f} ms, slowest {max(waits) * 1000:.0f} ms"
    )
    print("MB after 50, 100, 150 and 200 reviews:", *memory[49::50])


if __name__ == "__main__":
    with ExitStack() as stack:
        main(stack)
