"""Reaching the database that holds a ledger: a private file, or a URL."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from redliner.errors import RedlinerError
from redliner.settings import data_dir

_SQLITE_MAGIC = b"SQLite format 3\0"


@contextmanager
def connect(location: Path | str | None, *, create: bool) -> Iterator[sa.Engine]:
    """With no location, the ledger in the data folder."""
    url = _url(str(location or data_dir() / "ledger.sqlite3"))
    on_file = url.get_backend_name() == "sqlite"
    if on_file:
        _prepare_file(Path(url.database or ""), create=create)
    waits = {"timeout": 30} if on_file else {"connect_timeout": 5}
    try:
        database = sa.create_engine(url, connect_args=waits, pool_pre_ping=True)
    except ImportError as error:
        raise RedlinerError(f"The ledger's database driver, {error.name}, is missing.") from error
    try:
        yield database
    finally:
        database.dispose()


def _url(location: str) -> sa.URL:
    if "://" not in location:
        return sa.URL.create("sqlite", database=location)
    try:
        url = sa.make_url(location)
    except (sa.exc.ArgumentError, ValueError) as error:
        raise RedlinerError("The ledger's address is not a database URL.") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite":
        return url.set(drivername="sqlite")
    raise RedlinerError(f"A ledger needs SQLite or PostgreSQL, not {url.get_backend_name()}.")


def _prepare_file(path: Path, *, create: bool) -> None:
    if create and not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    if not path.is_file():
        raise RedlinerError(f"There is no ledger file at {path}.")
    with path.open("rb") as file:
        if file.read(len(_SQLITE_MAGIC)) not in (b"", _SQLITE_MAGIC):
            raise RedlinerError(f"{path} is not a ledger.")
    if create:
        path.chmod(0o600)
