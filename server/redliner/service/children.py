"""The child processes that run reviews and build downloads.

Reading a contract keeps a core busy, and a process seldom gives back the memory that it took. In a
process of its own the work cannot hold up a request or a heartbeat, and a crash costs one task.
"""

import gc
import logging
import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import NamedTuple, TypeVar, cast

from docx_ops import DocxError
from redliner.errors import RedlinerError
from redliner.service.database import OUTAGES, connect
from redliner.service.finished import forget_opened
from redliner.service.logs import start_logging
from redliner.service.reviews import Reviews
from redliner.settings import Settings

log = logging.getLogger(__name__)

T = TypeVar("T")
Task = Callable[[Reviews], T]

# A forked child would inherit the locks and connections of its parent's threads.
_PROCESSES = multiprocessing.get_context("spawn")
# A task that took this much CPU time took much memory too, and a new child costs less than it did.
_LONG_SECONDS = 4


class ChildFailedError(Exception):
    """The child died, or logged an error that is no refusal."""


class _Outcome(NamedTuple):
    result: object
    error: Exception | None
    is_last: bool


class Children:
    """Starts one at once, so that the first review is prompt, and more as tasks overlap."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._idle = queue.LifoQueue[Connection]()
        self._idle.put(self._start())

    def run(self, task: Task[T]) -> T:
        """What the task, which must pickle, returns. Its refusal or outage is raised here."""
        pipe = self._take()
        try:
            pipe.send(task)
            outcome: _Outcome = pipe.recv()
        except (EOFError, OSError) as error:
            pipe.close()
            raise ChildFailedError from error
        if not outcome.is_last:
            self._idle.put(pipe)
        else:
            pipe.close()
            if self._idle.empty():
                self._idle.put(self._start())
        if outcome.error:
            raise outcome.error
        return cast(T, outcome.result)

    def close(self) -> None:
        for child in _PROCESSES.active_children():
            child.kill()

    def _take(self) -> Connection:
        """An idle child sends nothing, so one with something to read has died."""
        while True:
            try:
                pipe = self._idle.get_nowait()
            except queue.Empty:
                return self._start()
            with suppress(OSError):
                if not pipe.poll():
                    return pipe
            pipe.close()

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
    import_module("redliner.service.attempt")  # Now, while nobody is waiting.
    gc.freeze()
    with suppress(EOFError):
        while True:
            pipe.send(_outcome(pipe.recv(), reviews))
            # The contract may be deleted long before the next task comes.
            forget_opened()
            gc.collect()


def _outcome(task: Task[object], reviews: Reviews) -> _Outcome:
    began, result = time.process_time(), None
    failure: Exception | None = None
    try:
        result = task(reviews)
    except (RedlinerError, DocxError, *OUTAGES) as error:
        failure = error
    except Exception:
        log.exception("A task failed.")
        failure = ChildFailedError()
    return _Outcome(result, failure, time.process_time() - began > _LONG_SECONDS)


def _die_with_parent() -> None:
    """An orphan would go on paying for a review that another worker has taken over."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
