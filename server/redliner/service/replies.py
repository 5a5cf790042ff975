"""A review's model replies, by request digest, so that a resumed review pays for nothing twice."""

from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from redliner.service.tables import replies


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
        row = {"review": self.review_id, "digest": digest, "reply": reply.encode()}
        # The reply is stored already, or its review was deleted during the call.
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            connection.execute(replies.insert(), row)
