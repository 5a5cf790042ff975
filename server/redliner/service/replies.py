"""A review's model replies, by request digest, so that a resumed review pays for nothing twice."""

import time
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from redliner.service.database import OUTAGES
from redliner.service.tables import replies

_PAUSES = (0.2, 0.5, 1, 2, 4, 8)


@dataclass(frozen=True)
class StoredReplies:
    database: sa.Engine
    review_id: str

    def get(self, digest: str) -> str | None:
        query = sa.select(replies.c.reply).where(
            replies.c.review == self.review_id, replies.c.digest == digest
        )
        with self.database.connect() as connection:
            reply: bytes | None = connection.scalar(query)
        return None if reply is None else reply.decode()

    def put(self, digest: str, reply: str) -> None:
        """The reply is paid for, so it is worth waiting for a database that is restarting."""
        for pause in _PAUSES:
            with suppress(*OUTAGES):
                return self._insert(digest, reply)
            time.sleep(pause)
        return self._insert(digest, reply)

    def _insert(self, digest: str, reply: str) -> None:
        row = {"review": self.review_id, "digest": digest, "reply": reply.encode()}
        # The reply is stored already, or its review was deleted during the call.
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            connection.execute(replies.insert(), row)
