"""One attempt at a stored review: load it, call the pipeline, store how it ended."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from docx_ops import Document, DocxError
from redliner.engines.choose import open_engine
from redliner.errors import RedlinerError
from redliner.intake.bundle import read_stored
from redliner.playbook import Playbook
from redliner.report import report_json
from redliner.report.extras import find_extras
from redliner.review import Options, Review, review
from redliner.review.failures import require_an_answer
from redliner.review.proofreading import proofread_only
from redliner.service.database import OUTAGES, disk_fault
from redliner.service.errors import NotFoundError
from redliner.service.finished import FinishedReview
from redliner.service.replies import StoredReplies
from redliner.service.reviews import Progress, Reviews, StoredReview
from redliner.settings import Settings
from redliner.spend.ledger import Ledger

log = logging.getLogger(__name__)

_REPORT_EVERY_SECONDS = 0.4
_SECONDS_TO_STOP = 10


def run_attempt(settings: Settings, stored: StoredReview, reviews: Reviews) -> None:
    Attempt(settings, reviews, stored).run()


@dataclass
class Attempt:
    settings: Settings
    reviews: Reviews
    stored: StoredReview
    _progress: Progress = field(default_factory=Progress)
    _ended: threading.Event = field(default_factory=threading.Event)

    def run(self) -> None:
        """Raises only when the database is away. Any other failure is stored for the user."""
        try:
            asyncio.run(self._review())
        except asyncio.CancelledError:
            log.info("Review %s was stopped.", self.stored.id)
        except Exception as error:  # noqa: BLE001
            self.reviews.fail(self.stored, self._reason(error))
        finally:
            self._ended.set()

    async def _review(self) -> None:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None
        threading.Thread(target=self._watch, args=[loop, task.cancel], daemon=True).start()
        stored = self.stored
        settings = self.settings.model_copy(update=stored.request.engine)
        document = read_stored(self.reviews.file(stored.id, "upload"))
        if stored.request.only_proofread:
            result = proofread_only(document, self._options(settings, document))
        else:
            result = await self._against_playbook(settings, document)
        # A script that fetches a file directly is shown no warnings, so the report has them too.
        extras = find_extras(document, document, result)
        notices = dict.fromkeys((*result.notices, *(e.warning for e in extras if e.suspect)))
        result = replace(result, notices=tuple(notices))
        self.reviews.finish(stored, report_json(result), self._progress)
        log.info("Review %s is done.", stored.id)

    async def _against_playbook(self, settings: Settings, document: Document) -> Review:
        stored, database = self.stored, self.reviews.database
        playbook = Playbook.model_validate_json(self.reviews.file(stored.id, "playbook"))
        async with open_engine(
            settings,
            ledger=Ledger(database),
            authorization=f"review-{stored.id}",
            replies=StoredReplies(database, stored.id),
            user=stored.owner,
        ) as engine:
            result = await review(document, playbook, engine, self._options(settings, document))
        require_an_answer(result)
        return result

    def _options(self, settings: Settings, document: Document) -> Options:
        request, before = self.stored.request, self._round_before()
        last = before.answered_by(document) if before else None
        return Options(
            party=request.party,
            author=request.author,
            deal_note=request.deal_note,
            instructions=request.instructions,
            thorough=settings.thorough,
            previous=last.sent if last else None,
            earlier=last.review if last else None,
            received=last.received if last else None,
            ours=request.ours,
            theirs=request.theirs,
            on_progress=self._note_progress,
        )

    def _round_before(self) -> FinishedReview | None:
        if (previous := self.stored.request.previous) is None:
            return None
        try:
            return FinishedReview.load(self.reviews, self.stored.owner, previous)
        except NotFoundError as error:
            raise RedlinerError("The review of the round before has been deleted.") from error

    def _note_progress(self, done: int, total: int, label: str) -> None:
        self._progress = Progress(done=done, total=total, label=label)

    def _watch(self, loop: asyncio.AbstractEventLoop, cancel: Callable[[], object]) -> None:
        """Store progress until the review is no longer ours. A busy loop could not do this."""
        while not self._ended.wait(_REPORT_EVERY_SECONDS):
            with suppress(*OUTAGES):
                if not self.reviews.advance(self.stored, self._progress):
                    break
        # The loop has closed if the review ended meanwhile.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(cancel)
        if not self._ended.wait(_SECONDS_TO_STOP):
            os._exit(1)

    def _reason(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        for cause in (error, error.__cause__):
            if isinstance(cause, OUTAGES):
                # Trying again would only use up the attempts, and hide the cause.
                if fault := disk_fault(cause):
                    return str(fault)
                raise cause
        if isinstance(error, RedlinerError | DocxError):
            log.info("Review %s was refused.", self.stored.id)
            return str(error)
        log.error("Review %s failed.", self.stored.id, exc_info=error)
        return "Redliner failed on this contract. The server's log shows where."
