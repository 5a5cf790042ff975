"""Bearer tokens. Only their digests are stored."""

import hashlib
import secrets
import time
from dataclasses import dataclass

import regex as re
import sqlalchemy as sa

from redliner.errors import RedlinerError
from redliner.service.errors import NotFoundError
from redliner.service.tables import tokens

# The user who needs no token on their own machine. No token can be given this name.
LOCAL_USER = "(this computer)"

_NAME = re.compile(r"\w[\w .,'’@+-]{0,99}")


def new_secret() -> str:
    return f"rl_{secrets.token_urlsafe(32)}"


def digest(secret: str) -> str:
    """A fast hash is enough, since a secret is 256 random bits."""
    return hashlib.sha256(secret.encode()).hexdigest()


@dataclass(frozen=True)
class Tokens:
    database: sa.Engine

    def add(self, user: str) -> str:
        if not _NAME.fullmatch(user := user.strip()):
            raise RedlinerError(
                "A name starts with a letter or digit, is at most 100 characters long, "
                "and may also hold spaces and . , ' @ + -"
            )
        token = new_secret()
        row = {"digest": digest(token), "owner": user, "created": time.time()}
        with self.database.begin() as connection:
            connection.execute(tokens.insert(), row)
        return token

    def user(self, token: str) -> str | None:
        query = sa.select(tokens.c.owner).where(tokens.c.digest == digest(token))
        with self.database.connect() as connection:
            user: str | None = connection.scalar(query)
        return user

    def issued(self) -> list[tuple[str, float]]:
        """Each token's user, and when it was made."""
        query = sa.select(tokens.c.owner, tokens.c.created).order_by("owner", "created")
        with self.database.connect() as connection:
            return [(row.owner, row.created) for row in connection.execute(query)]

    def revoke(self, user: str) -> None:
        """End all of a user's tokens. Their reviews stay, for a new token of the same name."""
        with self.database.begin() as connection:
            ended = connection.execute(tokens.delete().where(tokens.c.owner == user.strip()))
        if not ended.rowcount:
            raise NotFoundError(f"“{user}” has no token.")
