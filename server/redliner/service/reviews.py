"""Stored reviews: what was asked for, how far it has got, and the files that belong to it."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import BaseModel

from docx_ops import fold
from redliner.service.database import erase_deleted
from redliner.service.errors import NotFoundError, TooManyError
from redliner.service.ids import is_id, new_id
from redliner.service.tables import drafts, files, reviews

Status = Literal["queued", "running", "done", "failed", "cancelled"]
FileKind = Literal["upload", "playbook", "sketch", "report"]

MOST_WAITING = 500
MOST_LISTED = 500
MOST_DRAFTS = 50

_UNFINISHED = reviews.c.status.in_(["queued", "running"])

# A review keeps the values that held when it was accepted, whichever worker runs it and when: a
# contract that was promised to stay on the machine stays there.
ENGINE_SETTINGS = {
    "engine",
    "model",
    "base_url",
    "effort",
    "thorough",
    "max_usd",
    "max_calls",
    "max_tokens",
}


class ReviewRequest(BaseModel, frozen=True):
    """What the user asked for. `engine` holds the ENGINE_SETTINGS."""

    name: str
    documents: tuple[str, ...] = ()
    playbook: str
    playbook_id: str = ""
    party: str | None
    author: str
    deal_note: str
    previous: str | None
    only_proofread: bool = False
    ours: tuple[str, ...] = ()
    theirs: tuple[str, ...] = ()
    instructions: tuple[str, ...] = ()
    engine: dict[str, str | bool | int | float | None] = {}


class Progress(BaseModel, frozen=True):
    done: int = 0
    total: int = 0
    label: str = ""


@dataclass(frozen=True, slots=True)
class StoredReview:
    id: str
    owner: str
    created: datetime
    status: Status
    attempt: int
    request: ReviewRequest
    progress: Progress
    error: str | None


@dataclass(frozen=True, slots=True)
class SentDraft:
    """A file as it was handed over, and how many decisions had been made on its review by then."""

    data: bytes
    decisions: int


@dataclass(frozen=True)
class Reviews:
    database: sa.Engine

    def add(
        self,
        connection: sa.Connection,
        owner: str,
        request: ReviewRequest,
        contents: Mapping[FileKind, bytes],
    ) -> str:
        """Store a queued review, in the transaction that also queues its job."""
        waiting = sa.select(sa.func.count()).where(reviews.c.owner == owner, _UNFINISHED)
        if connection.execute(waiting).scalar_one() >= MOST_WAITING:
            raise TooManyError(f"You have {MOST_WAITING} reviews waiting. Let some finish first.")
        review_id = new_id()
        connection.execute(
            reviews.insert().values(
                id=review_id,
                owner=owner,
                created=time.time(),
                status="queued",
                attempt=0,
                request=_json(request),
                progress=_json(Progress()),
            )
        )
        rows = [{"review": review_id, "kind": k, "data": data} for k, data in contents.items()]
        connection.execute(files.insert(), rows)
        return review_id

    def get(self, owner: str, review_id: str) -> StoredReview:
        found = is_id(review_id) and self._where(
            reviews.c.id == review_id, reviews.c.owner == owner
        )
        if not found:
            raise _gone()
        return found[0]

    def owned_by(self, owner: str) -> list[StoredReview]:
        """Newest first."""
        return self._where(reviews.c.owner == owner)

    def search(self, owner: str, words: str, before: str = "") -> Iterator[StoredReview]:
        """Newest first, from after the review `before`: those with all the words in their names."""
        wanted, last = fold(words).casefold().split(), before and self.get(owner, before).id
        while page := self._where(reviews.c.owner == owner, *([_older(last)] if last else [])):
            for review in page:
                names = (review.request.name, review.request.party or "", review.request.playbook)
                if all(word in fold(" ".join(names)).casefold() for word in wanted):
                    yield review
            last = page[-1].id

    def ends_of_queues(self, owner: str) -> tuple[list[str], list[str]]:
        """The ids of each user's first queued review, and of this user's last if there is one."""
        queued = reviews.c.status == "queued"
        place = sa.func.row_number().over(partition_by=reviews.c.owner, order_by=reviews.c.created)
        ranked = sa.select(reviews.c.id, place.label("place")).where(queued).subquery()
        own = sa.select(reviews.c.id).where(queued, reviews.c.owner == owner)
        with self.database.connect() as connection:
            firsts = list(connection.scalars(sa.select(ranked.c.id).where(ranked.c.place == 1)))
            return firsts, list(connection.scalars(own.order_by(reviews.c.created.desc()).limit(1)))

    def older_than(self, moment: float) -> list[str]:
        with self.database.connect() as connection:
            old = sa.select(reviews.c.id).where(reviews.c.created < moment).limit(MOST_LISTED)
            return list(connection.scalars(old))

    def file(self, review_id: str, kind: FileKind) -> bytes:
        if (data := self.files([review_id], kind).get(review_id)) is None:
            raise _gone()
        return data

    def files(self, review_ids: Sequence[str], kind: FileKind) -> dict[str, bytes]:
        """The file of this kind, for each of these reviews that has one."""
        query = sa.select(files).where(files.c.review.in_(review_ids), files.c.kind == kind)
        with self.database.connect() as connection:
            return {row.review: row.data for row in connection.execute(query)}

    def keep_draft(self, review_id: str, draft: SentDraft) -> None:
        """Keep a file that the other side may get, to compare with what they return."""
        own = drafts.c.review == review_id
        with self.database.begin() as connection:
            # The update locks the review against its deletion and against a second download.
            if connection.execute(_update(review_id).values(id=review_id)).rowcount:
                last = connection.scalar(sa.select(sa.func.max(drafts.c.number)).where(own))
                number = 0 if last is None else last + 1
                is_spare = (drafts.c.data == draft.data) | (drafts.c.number <= number - MOST_DRAFTS)
                connection.execute(drafts.delete().where(own, is_spare))
                row = {"review": review_id, "number": number, **asdict(draft)}
                connection.execute(drafts.insert(), row)

    def drafts(self, review_id: str) -> list[SentDraft]:
        """Oldest first."""
        query = drafts.select().where(drafts.c.review == review_id).order_by(drafts.c.number)
        with self.database.connect() as connection:
            return [SentDraft(row.data, row.decisions) for row in connection.execute(query)]

    def start(self, review_id: str) -> StoredReview | None:
        """Begin an attempt, which shuts out any earlier one. None if the review has ended."""
        attempt = _update(review_id, _UNFINISHED).values(
            status="running", attempt=reviews.c.attempt + 1
        )
        with self.database.begin() as connection:
            row = connection.execute(attempt.returning(reviews)).first()
        return _stored(row) if row else None

    def advance(self, review: StoredReview, progress: Progress) -> bool:
        """False once the review is cancelled, deleted or with another worker."""
        with self.database.begin() as connection:
            return bool(connection.execute(_own(review).values(progress=_json(progress))).rowcount)

    def finish(self, review: StoredReview, report: bytes, progress: Progress) -> None:
        with self.database.begin() as connection:
            done = _own(review).values(status="done", progress=_json(progress))
            if connection.execute(done).rowcount:
                row = {"review": review.id, "kind": "report", "data": report}
                connection.execute(files.insert(), row)

    def fail(self, review: StoredReview, reason: str) -> None:
        with self.database.begin() as connection:
            connection.execute(_own(review).values(status="failed", error=reason.encode()))

    def cancel(self, review_ids: Sequence[str]) -> None:
        """A running attempt notices, and stops."""
        unfinished = reviews.update().where(reviews.c.id.in_(review_ids), _UNFINISHED)
        with self.database.begin() as connection:
            connection.execute(unfinished.values(status="cancelled"))

    def delete(self, review_ids: Sequence[str]) -> None:
        """Their files, drafts, replies, decisions and links go with them."""
        with self.database.begin() as connection:
            connection.execute(reviews.delete().where(reviews.c.id.in_(review_ids)))
        erase_deleted(self.database)

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[StoredReview]:
        newest_first = (reviews.c.created.desc(), reviews.c.id.desc())
        query = reviews.select().where(*conditions).order_by(*newest_first)
        with self.database.connect() as connection:
            return [_stored(row) for row in connection.execute(query.limit(MOST_LISTED))]


def _older(review_id: str) -> sa.ColumnElement[bool]:
    other = reviews.alias()
    created = sa.select(other.c.created).where(other.c.id == review_id).scalar_subquery()
    return sa.tuple_(reviews.c.created, reviews.c.id) < sa.tuple_(created, sa.literal(review_id))


def _update(review_id: str, *conditions: sa.ColumnElement[bool]) -> sa.Update:
    return reviews.update().where(reviews.c.id == review_id, *conditions)


def _own(review: StoredReview) -> sa.Update:
    return _update(review.id, _UNFINISHED, reviews.c.attempt == review.attempt)


def _json(model: BaseModel) -> bytes:
    return model.model_dump_json().encode()


def _gone() -> NotFoundError:
    return NotFoundError("There is no such review. It may have been deleted.")


def _stored(row: sa.Row[Any]) -> StoredReview:
    return StoredReview(
        id=row.id,
        owner=row.owner,
        created=datetime.fromtimestamp(row.created, UTC),
        status=row.status,
        attempt=row.attempt,
        request=ReviewRequest.model_validate_json(row.request),
        progress=Progress.model_validate_json(row.progress),
        error=row.error and row.error.decode(),
    )
