"""Reviews as DBOS workflows. A workflow holds a review's id and nothing else."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, error

from redliner.service.attempt import run_attempt
from redliner.service.children import ChildFailedError, Children
from redliner.service.database import OUTAGES
from redliner.service.finished import forget_opened
from redliner.service.replies import add_replies
from redliner.service.reviews import FileKind, ReviewRequest, Reviews
from redliner.settings import Settings

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 25

_APPLICATION = "redliner"
# DBOS resumes only the work of its own version, so this stays as it is from release to release.
_VERSION = "1"
_QUEUE = "reviews"
_WORKFLOW = "review"


class Jobs:
    def __init__(self, reviews: Reviews) -> None:
        self._reviews = reviews
        self._client = DBOSClient(
            system_database_engine=reviews.database,
            application_name=_APPLICATION,
            serializer=DBOSPortableJSONSerializer(),
            retry_connection_errors=False,
        )

    def submit(
        self,
        owner: str,
        request: ReviewRequest,
        contents: Mapping[FileKind, bytes],
        replies: Mapping[str, str] | None = None,
    ) -> str:
        """Store and queue a review in one transaction, so that a crash cannot part the two.

        `replies`, by digest, are those of an earlier try.
        """
        turn = self._next_turn(owner)
        with self._reviews.database.begin() as connection:
            review_id = self._reviews.add(connection, owner, request, contents)
            add_replies(connection, review_id, replies or {})
            self._client.enqueue_in_transaction(
                connection,
                {
                    "workflow_name": _WORKFLOW,
                    "queue_name": _QUEUE,
                    "workflow_id": review_id,
                    "priority": turn,
                },
                review_id,
            )
        DBOS.wake_queue(_QUEUE)
        return review_id

    def _next_turn(self, owner: str) -> int:
        """Reviews run in order of turn, and each user has one review in a turn.

        So a user's next review follows their last, and a newcomer joins the turn after the one
        that is being served, however long a batch is waiting.
        """
        firsts, last = self._reviews.ends_of_queues(owner)
        if not firsts:
            return 1
        waiting = self._client.list_workflows(
            workflow_ids=[*firsts, *last], load_input=False, load_output=False
        )
        turns = {each.workflow_id: each.priority or 0 for each in waiting}
        return max([min(turns.values(), default=0), *(turns.get(own, 0) for own in last)]) + 1

    def delete(self, review_ids: Sequence[str]) -> None:
        """In this order, a crash part of the way leaves no review waiting for nothing."""
        self._reviews.cancel(review_ids)
        self._client.delete_workflows(list(review_ids))
        self._reviews.delete(review_ids)
        forget_opened()

    def busy_workers(self) -> set[str]:
        running = self._client.list_workflows(status="PENDING", load_input=False, load_output=False)
        return {workflow.executor_id for workflow in running if workflow.executor_id}

    def take_over(self, worker_id: str) -> None:
        if taken := DBOS.recover_workflows([worker_id]):
            log.info("Worker %s is gone. Queued its %d review(s) again.", worker_id, len(taken))


@contextmanager
def running_jobs(
    settings: Settings, reviews: Reviews, children: Children, worker_id: str
) -> Iterator[Jobs]:
    """Take reviews off the queue until the block ends. Those under way then stay pending."""
    try:
        _register_workflow(partial(_attempt, settings, reviews, children))
        _launch(reviews.database, worker_id)
        DBOS.register_queue(
            _QUEUE, worker_concurrency=settings.reviews_at_once, polling_interval_sec=0.2
        )
        yield Jobs(reviews)
    finally:
        DBOS.destroy(destroy_registry=True)


def _launch(database: sa.Engine, worker_id: str) -> None:
    DBOS(
        config={
            "name": _APPLICATION,
            "application_version": _VERSION,
            "executor_id": worker_id,
            "system_database_engine": database,
            "serializer": DBOSPortableJSONSerializer(),
            "use_listen_notify": False,
            "log_level": "WARNING",
        }
    )
    logging.getLogger("dbos").addFilter(_is_news)
    DBOS.launch()


def _is_news(record: logging.LogRecord) -> bool:
    """DBOS reports it as an error when a review is deleted while it runs."""
    return not (record.exc_info and record.exc_info[0] is error.DBOSNonExistentWorkflowError)


def _register_workflow(run: Callable[[str], bool]) -> None:
    @DBOS.step(name="attempt")
    async def attempt(review_id: str) -> bool:
        return await asyncio.to_thread(run, review_id)

    # The review counts its own attempts, so that giving up is something its owner can see. Each
    # is a step, since DBOS lets a worker begin one only while the workflow is still that worker's.
    @DBOS.workflow(name=_WORKFLOW, max_recovery_attempts=None)
    async def review(review_id: str) -> None:
        while not await attempt(review_id):
            await DBOS.sleep_async(1)


def _attempt(settings: Settings, reviews: Reviews, children: Children, review_id: str) -> bool:
    """Whether this worker is finished with the review."""
    try:
        if (review := reviews.start(review_id)) is None:
            return True
        if review.attempt > MOST_ATTEMPTS:
            reviews.fail(review, f"The review was interrupted {MOST_ATTEMPTS} times.")
            return True
        children.run(partial(run_attempt, settings, review))
    except (ChildFailedError, *OUTAGES):
        return False
    return True
