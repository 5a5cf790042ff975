"""A review's model replies, by request digest, so that a resumed review pays for nothing twice."""

import time
from collections.abc import Mapping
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

    def all(self) -> dict[str, str]:
        query = replies.select().where(replies.c.review == self.review_id)
        with self.database.connect() as connection:
            return {row.digest: row.reply.decode() for row in connection.execute(query)}

    def put(self, digest: str, reply: str) -> None:
        """The reply is paid for, so it is worth waiting for a database that is restarting."""
        for pause in _PAUSES:
            with suppress(*OUTAGES):
                return self._insert(digest, reply)
            time.sleep(pause)
        return self._insert(digest, reply)

    def _insert(self, digest: str, reply: str) -> None:
        # The reply is stored already, or its review was deleted during the call.
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            add_replies(connection, self.review_id, {digest: reply})


def add_replies(connection: sa.Connection, review_id: str, by_digest: Mapping[str, str]) -> None:
    for digest, reply in by_digest.items():
        row = {"review": review_id, "digest": digest, "reply": reply.encode()}
        connection.execute(replies.insert(), row)
