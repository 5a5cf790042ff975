"""The service as one running process holds it: the stores, and a worker behind them."""

import threading
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.deal import in_order_of, our_party
from redliner.engines.choose import check_engine
from redliner.errors import RedlinerError
from redliner.report import Download
from redliner.review.suggestion import suggest_playbook
from redliner.service.children import Children, T, Task
from redliner.service.database import open_database
from redliner.service.errors import WrongStateError
from redliner.service.finished import DownloadKind, FinishedReview
from redliner.service.ids import new_id
from redliner.service.jobs import Jobs, running_jobs
from redliner.service.likeness import sketch, why_unrelated
from redliner.service.links import Attachment, Links
from redliner.service.playbooks import Playbooks
from redliner.service.reviews import ENGINE_SETTINGS, ReviewRequest, Reviews, StoredReview
from redliner.service.tokens import Tokens
from redliner.service.upkeep import forgetting, heartbeat, taking_over
from redliner.settings import Settings

_DOWNLOADS_AT_ONCE = 2


@dataclass(frozen=True)
class Service:
    settings: Settings
    tokens: Tokens
    playbooks: Playbooks
    reviews: Reviews
    links: Links
    jobs: Jobs
    children: Children
    _building: threading.Semaphore = field(
        default_factory=lambda: threading.Semaphore(_DOWNLOADS_AT_ONCE)
    )

    def accept(self, user: str, document: Document, request: ReviewRequest) -> str:
        """Queue the review of a document or a deal."""
        wanted = request.playbook or _suggested(document, request.party)
        entry = self.playbooks.get(user, wanted)
        playbook, used = entry.playbook, {"playbook": entry.playbook.name, "playbook_id": entry.id}
        if request.previous:
            before = self.reviews.get(user, request.previous)
            if before.status != "done":
                raise WrongStateError("The review of the round before has not finished.")
            finished = FinishedReview(self.reviews, before)
            if why := why_unrelated(finished, document):
                raise RedlinerError(f"This is not a later draft of “{before.request.name}”: {why}.")
            document = in_order_of(finished.document, document)
        engine = self.settings.model_dump(include=ENGINE_SETTINGS)
        return self.jobs.submit(
            user,
            request.model_copy(update={**used, "engine": engine}),
            {
                "upload": document.data,
                "playbook": playbook.model_dump_json().encode(),
                "sketch": sketch(document),
            },
        )

    def download(
        self,
        review: StoredReview,
        kind: DownloadKind,
        current: bytes | None = None,
        pending: Collection[str] = (),
        leave_out: Collection[str] = (),
    ) -> tuple[Attachment, Download]:
        """`FinishedReview.attachment`, built in a child. Only the attachment has the bytes."""
        return self.build(partial(_built, review, kind, current, pending, leave_out))

    def build(self, task: Task[T]) -> T:
        """Make a file in a child, while the request waits."""
        with self._building:
            return self.children.run(task)


def _built(
    review: StoredReview,
    kind: DownloadKind,
    current: bytes | None,
    pending: Collection[str],
    leave_out: Collection[str],
    reviews: Reviews,
) -> tuple[Attachment, Download]:
    in_word = None if current is None else Document(current)
    attachment, made = FinishedReview(reviews, review).attachment(kind, in_word, pending, leave_out)
    return attachment, replace(made, data=b"")


def _suggested(document: Document, party: str | None) -> str:
    ours = our_party(document, party, None)[0] if party else None
    return suggest_playbook(Contract.of(document), ours)


@contextmanager
def running_service(settings: Settings) -> Iterator[Service]:
    check_engine(settings)
    database, worker_id = open_database(settings), new_id()
    reviews = Reviews(database)
    with (
        heartbeat(database, worker_id),
        closing(Children(settings)) as children,
        running_jobs(settings, reviews, children, worker_id) as jobs,
        taking_over(database, jobs, worker_id),
        forgetting(database, jobs, settings.retention_days),
    ):
        yield Service(
            settings,
            Tokens(database),
            Playbooks(database),
            reviews,
            Links(database),
            jobs,
            children,
        )
    database.dispose()
