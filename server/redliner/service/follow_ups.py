"""More work on a stored review: a request, a redraft, or what failed run again.

Each is a choice to spend, so each has ceilings of its own. All count against the user's day.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from docx_ops import Edit
from redliner.engines.choose import leaves_machine, open_engine
from redliner.engines.llm.provider import Reply
from redliner.engines.protocol import Engine
from redliner.review import Review, afterwards
from redliner.review.case import Case
from redliner.review.instructions import plain_instruction
from redliner.review.redrafting import redraft
from redliner.review.steps import Addition
from redliner.service.errors import WrongStateError
from redliner.service.finished import FinishedReview
from redliner.service.replies import StoredReplies
from redliner.service.reviews import ENGINE_SETTINGS, FileKind, StoredReview
from redliner.service.running import Service
from redliner.settings import Settings
from redliner.spend.ledger import Ledger

_INPUTS: tuple[FileKind, ...] = ("upload", "playbook", "sketch")


@dataclass(frozen=True)
class FollowUps:
    """Each method blocks for as long as the model takes."""

    service: Service
    user: str
    review_id: str

    def request(self, instruction: str, paragraphs: Sequence[str]) -> Addition:
        words = plain_instruction(instruction)
        return asyncio.run(
            self._add(lambda case, review: afterwards.request(case, review, words, paragraphs))
        )

    def redraft(self, item: str, instruction: str) -> tuple[Edit, ...]:
        return asyncio.run(self._redraft(item, plain_instruction(instruction)))

    def run_again(self) -> str:
        """The id of the review that goes on: this one, or a new one if this one never finished."""
        stored = self.service.reviews.get(self.user, self.review_id)
        if stored.status == "done":
            asyncio.run(self._add(afterwards.run_failed_again))
            return stored.id
        if stored.status in ("queued", "running"):
            raise WrongStateError("The review is still running.")
        engine = self._settings(stored).model_dump(include=ENGINE_SETTINGS)
        return self.service.jobs.submit(
            self.user,
            stored.request.model_copy(update={"engine": engine}),
            {kind: self.service.reviews.file(stored.id, kind) for kind in _INPUTS},
            replies={
                digest: reply
                for digest, reply in self._replies.all().items()
                if Reply.model_validate_json(reply).ending == "finished"
            },
        )

    async def _add(self, step: Callable[[Case, Review], Awaitable[Addition]]) -> Addition:
        """If a decision gets in first, the step is taken again on what it left."""
        async with self._engine() as engine:
            while True:
                review = self._load()
                addition = await step(await _reopened(review, engine), review.settled)
                if review.record(addition):
                    return addition

    async def _redraft(self, item: str, instruction: str) -> tuple[Edit, ...]:
        async with self._engine() as engine:
            review = self._load()
            return await redraft(await _reopened(review, engine), review.settled, item, instruction)

    @asynccontextmanager
    async def _engine(self) -> AsyncIterator[Engine]:
        """What it spends is added to the review, whether or not anything comes of it."""
        async with open_engine(
            self._settings(self._load().stored),
            ledger=Ledger(self.service.reviews.database),
            replies=self._replies,
            user=self.user,
            is_follow_up=True,
        ) as engine:
            try:
                yield engine
            finally:
                while engine.spend.calls and not self._load().record(Addition(spend=engine.spend)):
                    pass

    def _settings(self, stored: StoredReview) -> Settings:
        """Today's, so that a mended setup takes effect, unless the contract would go elsewhere."""
        now = self.service.settings
        then = now.model_copy(update=stored.request.engine)
        is_same_place = (now.engine, leaves_machine(now)) == (then.engine, leaves_machine(then))
        return now if is_same_place else then

    @property
    def _replies(self) -> StoredReplies:
        return StoredReplies(self.service.reviews.database, self.review_id)

    def _load(self) -> FinishedReview:
        return FinishedReview.load(self.service.reviews, self.user, self.review_id)


async def _reopened(review: FinishedReview, engine: Engine) -> Case:
    return await afterwards.reopen(review.document, review.playbook, review.settled, engine)
