"""What every worker does between reviews: show that it lives, take over, and forget."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa

from redliner.service.database import OUTAGES, disk_fault, erase_deleted
from redliner.service.finished import forget_opened
from redliner.service.jobs import Jobs
from redliner.service.links import Links
from redliner.service.reviews import Reviews
from redliner.service.tables import workers

log = logging.getLogger(__name__)

_BEAT_SECONDS = 1
_DEAD_AFTER_SECONDS = 8
_FORGET_EVERY_SECONDS = 60


@contextmanager
def heartbeat(database: sa.Engine, worker_id: str) -> Iterator[None]:
    """A worker that leaves in good order says so, and its reviews are taken over at once."""
    own = workers.c.id == worker_id

    def beat() -> None:
        with database.begin() as connection:
            if not connection.execute(workers.update().where(own), {"seen": time.time()}).rowcount:
                connection.execute(workers.insert(), {"id": worker_id, "seen": time.time()})

    with _repeating(beat, _BEAT_SECONDS):
        yield
    with suppress(*OUTAGES), database.begin() as connection:
        connection.execute(workers.delete().where(own))


@contextmanager
def taking_over(database: sa.Engine, jobs: Jobs, worker_id: str) -> Iterator[None]:
    """Mistaking a slow worker for a dead one is safe: a new attempt shuts out the old."""
    last_look = time.time()

    def look() -> None:
        nonlocal last_look
        busy = jobs.busy_workers()
        # After an outage, the others have not yet had the chance to show that they live.
        if time.time() - last_look > _DEAD_AFTER_SECONDS / 2:
            time.sleep(_BEAT_SECONDS * 3)
        last_look = time.time()
        recent = workers.c.seen > time.time() - _DEAD_AFTER_SECONDS
        with database.connect() as connection:
            alive = set(connection.scalars(sa.select(workers.c.id).where(recent)))
        for dead in busy - alive - {worker_id}:
            jobs.take_over(dead)

    with _repeating(look, _BEAT_SECONDS):
        yield


@contextmanager
def forgetting(database: sa.Engine, jobs: Jobs, retention_days: float) -> Iterator[None]:
    def forget() -> None:
        Links(database).drop_expired()
        while old := Reviews(database).older_than(time.time() - retention_days * 86_400):
            jobs.delete(old)
            log.info("Deleted %d review(s) that reached the retention age.", len(old))
        with database.begin() as connection:
            connection.execute(workers.delete().where(workers.c.seen < time.time() - 3600))
        erase_deleted(database)
        forget_opened()  # Another server may have deleted a review that this one had open.

    with _repeating(forget, _FORGET_EVERY_SECONDS):
        yield


@contextmanager
def _repeating(chore: Callable[[], None], seconds: float) -> Iterator[None]:
    """Do it now, then in a thread until the block ends."""
    stopped = threading.Event()

    def repeat() -> None:
        while not stopped.wait(seconds):
            try:
                chore()
            except OUTAGES as error:
                log.warning("%s", disk_fault(error) or "The database is not answering.")
            except Exception:
                log.exception("Upkeep failed, and will be tried again.")

    chore()
    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(timeout=5)
