"""Short-lived download links. Word opens them in a browser that has no token and no cookie."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from redliner.service.errors import NotFoundError
from redliner.service.tables import links
from redliner.service.tokens import digest, new_secret

LIFETIME_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file to download. It is deleted with the review or the playbook that it came from.

    One for the other side has the number of `decisions` that had been made on its review.
    """

    filename: str
    data: bytes
    review: str | None = None
    playbook: str | None = None
    decisions: int | None = None


@dataclass(frozen=True)
class Links:
    database: sa.Engine

    def add(self, attachment: Attachment) -> str:
        """The secret that fetches it."""
        secret = new_secret()
        row = {
            "digest": digest(secret),
            "review": attachment.review,
            "playbook": attachment.playbook,
            "expires": time.time() + LIFETIME_SECONDS,
            "decisions": attachment.decisions,
            "filename": attachment.filename.encode(),
            "data": attachment.data,
        }
        try:
            with self.database.begin() as connection:
                connection.execute(links.insert(), row)
        except sa.exc.IntegrityError as error:
            raise NotFoundError("It was deleted while the download was being made.") from error
        return secret

    def get(self, secret: str) -> Attachment:
        live = links.select().where(links.c.digest == digest(secret), links.c.expires > time.time())
        with self.database.connect() as connection:
            row = connection.execute(live).first()
        if row is None:
            raise NotFoundError("This link has expired. Download the file again from Redliner.")
        return Attachment(row.filename.decode(), row.data, row.review, row.playbook, row.decisions)

    def drop_expired(self) -> None:
        with self.database.begin() as connection:
            connection.execute(links.delete().where(links.c.expires <= time.time()))
