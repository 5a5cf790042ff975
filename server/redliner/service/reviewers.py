"""The child processes that run reviews.

Reading a contract keeps a core busy. In a process of its own it cannot hold up a request or a
heartbeat, and a crash costs one attempt at one review.
"""

import multiprocessing
import os
import queue
import signal
import sys
import threading
from multiprocessing.connection import Connection

from redliner.service.attempt import Attempt
from redliner.service.database import OUTAGES, connect
from redliner.service.logs import start_logging
from redliner.service.reviews import Reviews, StoredReview
from redliner.settings import Settings

# A forked child would inherit the locks and connections of its parent's threads.
_PROCESSES = multiprocessing.get_context("spawn")


class Reviewers:
    """Starts one at once, so that the first review is prompt, and more as reviews overlap."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._idle = queue.LifoQueue[Connection]()
        self._idle.put(self._start())

    def attempt(self, review: StoredReview) -> bool:
        """False if the database was away or the process died, so that it must be tried again."""
        try:
            pipe = self._idle.get_nowait()
        except queue.Empty:
            pipe = self._start()
        try:
            pipe.send(review)
            ended: bool = pipe.recv()
        except (EOFError, OSError):
            pipe.close()
            return False
        self._idle.put(pipe)
        return ended

    def stop(self) -> None:
        for child in _PROCESSES.active_children():
            child.kill()

    def _start(self) -> Connection:
        ours, theirs = _PROCESSES.Pipe()
        with theirs:
            _PROCESSES.Process(target=_serve, args=[self._settings, theirs], daemon=True).start()
        return ours


def _serve(settings: Settings, pipe: Connection) -> None:
    # Ctrl+C reaches the whole process group, and the parent decides what happens then.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # Where cores are short, answering a request comes first.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    start_logging()
    reviews = Reviews(connect(settings))
    while True:
        try:
            Attempt(settings, reviews, pipe.recv()).run()
        except EOFError:
            return
        except OUTAGES:
            pipe.send(False)
        else:
            pipe.send(True)


def _die_with_parent() -> None:
    """An orphan would go on paying for a review that another worker has taken over."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
