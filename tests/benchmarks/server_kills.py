"""Twenty kill -9s at random moments, on SQLite and then with three workers on PostgreSQL.

python -m tests.benchmarks.server_kills [sqlite|postgresql] [SEED]
"""

import itertools
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress

import httpx2
import regex as re

from redliner.service.tables import replies, reviews
from redliner.spend.statements import read_statements
from tests.databases import running_cluster
from tests.drafts import docx
from tests.scripted_model import assessment, notes, running_model
from tests.servers import running_server, running_workers, wait_for, with_model

KILLS = 20
# Enough for an undisturbed review, so that only the calls lost to kills can reach it.
MAX_CALLS = 24


class Lawyer(threading.Thread):
    """Submits reviews and decides on them, and remembers what the server acknowledged."""

    def __init__(self, client):
        super().__init__(daemon=True)
        self.client, self.stopped = client, threading.Event()
        self.accepted, self.waiting, self.decided = [], [], []

    def run(self):
        for number in itertools.count():
            if self.stopped.wait(0.2):
                return
            with suppress(httpx2.TransportError):
                self._work(number)

    def _work(self, number):
        if len(self.waiting) < 8:
            contract = docx(f"The Recipient shall keep matter-{number} confidential for ever.")
            self.accepted.append(review_id := self.client.submit(contract))
            self.waiting.append(review_id)
        for review_id in list(self.waiting):
            if report := self.client.status(review_id)["report"]:
                self.waiting.remove(review_id)
                for point in report["points"][:3]:
                    self.client.decide(review_id, point["id"], "leave")
                    self.decided.append((review_id, point["id"]))


def number_replies(model):
    """Each reply carries its call's serial number, which shows which call's reply was stored."""
    calls = []

    def serial(call):
        calls.append(call)
        return f"call-{calls.index(call)}"

    model.script["read"] = lambda call: notes() | {"obligations_created": [serial(call)]}
    model.script["assess"] = lambda call: assessment("not_covered", note=serial(call))
    return calls


def kill_at_random(processes, model, chance):
    """Timed from the next model call, so that on a slow machine too the kills land amid work."""
    for _ in range(KILLS):
        made = len(model.calls)
        wait_for(lambda made=made: len(model.calls) > made, 300)
        time.sleep(chance.uniform(0, 5))
        victim = chance.choice(processes)
        victim.kill()
        victim.start()


def audit(server, lawyer, model, calls):
    ended = {review_id: server.client.ended(review_id, 300) for review_id in lawyer.accepted}
    held = {
        (review_id, point["id"])
        for review_id, status in ended.items()
        for point in (status["report"] or {"points": []})["points"]
        if point["decision"]
    }
    with server.database.connect() as connection:
        stored = b"".join(row.reply for row in connection.execute(replies.select()))
        resumed = sum(row.attempt > 1 for row in connection.execute(reviews.select()))
    last_asked = {call.whole: serial for serial, call in enumerate(calls)}
    serials = [int(serial) for serial in re.findall(rb"call-(\d+)", stored)]
    per_review = Counter(re.search(r"matter-\d+|$", call.whole)[0] for call in model.calls)
    ledger = [s for s in read_statements(server.database) if s.name.startswith("review-")]
    print(
        f"  {len(ended)} reviews accepted ({resumed} resumed), {len(lawyer.decided)} decisions, "
        f"{len(model.calls)} calls ({len(calls) - len(last_asked)} cut off and made again), "
        f"{len(serials)} stored replies, {sum(bool(s.refused) for s in ledger)} at their ceiling"
    )
    assert lawyer.decided, "No decision was made, so the run shows nothing about them."
    assert len(calls) > len(last_asked), "No call was cut off, so the run shows nothing."
    return {
        "reviews lost": sum(status["status"] != "done" for status in ended.values()),
        "decisions lost": len(set(lawyer.decided) - held),
        "stored calls repeated": sum(last_asked[calls[n].whole] != n for n in serials),
        "ceilings passed": sum(n > MAX_CALLS for matter, n in per_review.items() if matter),
        "calls not in the ledger": max(0, len(model.calls) - sum(s.calls for s in ledger)),
    }


def trial(seed, workers, **settings):
    with tempfile.TemporaryDirectory() as folder, running_model(delay=1) as model:
        calls = number_replies(model)
        env = with_model(model, max_calls=MAX_CALLS, concurrency=200, reviews_at_once=2, **settings)
        with running_server(folder, env) as server, running_workers(folder, env, workers) as others:
            (lawyer := Lawyer(server.client)).start()
            kill_at_random([server, *others], model, random.Random(seed))
            assert lawyer.is_alive(), "The server gave a client an error."
            lawyer.stopped.set()
            lawyer.join()
            print(" ", faults := audit(server, lawyer, model, calls))
            return any(faults.values())


if __name__ == "__main__":
    both = {"sqlite", "postgresql"}
    chosen, failed = both.intersection(sys.argv) or both, False
    seed = "".join(word for word in sys.argv[1:] if word not in both)
    if "sqlite" in chosen:
        print("SQLite, one server")
        failed |= trial(seed, workers=0)
    if "postgresql" in chosen:
        with running_cluster() as cluster:
            print("PostgreSQL, one server and three workers")
            failed |= trial(seed, workers=3, database_url=cluster.new_database())
    sys.exit(failed)
