"""Opening the database: SQLite in the data folder, or the team's PostgreSQL."""

import sqlite3
from functools import partial
from pathlib import Path

import alembic.command
import alembic.config
import alembic.util
import sqlalchemy as sa

from redliner.errors import RedlinerError
from redliner.files import DiskError, require_room, writing
from redliner.settings import Settings, data_dir

# The database is restarting, unreachable or swamped. The same request may work in a moment.
OUTAGES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)

_SQLITE_DISK_FAULTS = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR", "SQLITE_CANTOPEN")
_POSTGRESQL_DISK_FAULTS = {"53100": "its disk is full", "25006": "it is read-only"}

_MIGRATION_LOCK = int.from_bytes(b"redliner")


def database_url(settings: Settings) -> sa.URL:
    if settings.database_url is None:
        return sa.URL.create("sqlite", database=str(data_dir() / "redliner.db"))
    try:
        url = sa.make_url(settings.database_url)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise RedlinerError(
        "The database URL must look like postgresql://user:password@host/name or sqlite:///file."
    )


def describe(database: sa.Engine) -> str:
    """Where the database is, without its password."""
    url = database.url
    if database.dialect.name == "sqlite":
        return str(url.database)
    return f"PostgreSQL database {url.database} on {url.host or 'this machine'}"


def open_database(settings: Settings) -> sa.Engine:
    """Connect, and bring the tables up to date."""
    database = connect(settings)
    try:
        _migrate(database)
    except sa.exc.DBAPIError as error:
        if fault := disk_fault(error):
            raise fault from error
        cause = str(error.orig).partition("\n")[0]
        raise RedlinerError(f"Cannot use {describe(database)}: {cause}.") from error
    except alembic.util.CommandError as error:
        raise RedlinerError(
            f"{describe(database)} was written by a newer Redliner, or by another program."
        ) from error
    return database


def connect(settings: Settings) -> sa.Engine:
    url = database_url(settings)
    if url.drivername != "sqlite":
        limits = {"connect_timeout": 5, "tcp_user_timeout": 30_000, "keepalives_idle": 30}
        database = sa.create_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args=limits
        )
    else:
        path = Path(str(url.database))
        with writing(path):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Closing any handle on the file would drop the locks that SQLite holds in this process.
            if not path.exists():
                path.touch(mode=0o600)
        database = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": 30})
        sa.event.listen(database, "connect", _set_up_sqlite)
    sa.event.listen(database, "handle_error", partial(_name_disk_fault, database))
    return database


def disk_fault(error: BaseException) -> DiskError | None:
    """The cause of an outage, if it is that the database cannot be written."""
    cause = error.orig if isinstance(error, sa.exc.DBAPIError) else None
    return cause if isinstance(cause, DiskError) else None


def _name_disk_fault(database: sa.Engine, context: sa.ExceptionContext) -> Exception | None:
    """It stays an outage, since the work can go on once someone has made room."""
    error = context.original_exception
    cause = _POSTGRESQL_DISK_FAULTS.get(getattr(error, "sqlstate", ""))
    if (name := getattr(error, "sqlite_errorname", "")).startswith(_SQLITE_DISK_FAULTS):
        # SQLite calls a full disk an "I/O error" as often as not, so the disk itself is asked.
        try:
            require_room(Path(describe(database)).parent)
        except DiskError as found:
            return sa.exc.OperationalError(None, None, found)
        cause = "the disk is full" if name == "SQLITE_FULL" else str(error)
    if not cause:
        return None
    fault = DiskError(f"{describe(database)} cannot be written: {cause}.")
    return sa.exc.OperationalError(None, None, fault)


def erase_deleted(database: sa.Engine) -> None:
    """Empty SQLite's write-ahead log, which still holds the rows that were just deleted."""
    if database.dialect.name == "sqlite":
        with database.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = "IMMEDIATE"
    for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(database: sa.Engine) -> None:
    config = alembic.config.Config()
    config.set_main_option("script_location", "redliner.service:migrations")
    with database.begin() as connection:
        # Several processes may start at once on an empty database.
        if database.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        alembic.command.upgrade(config, "head")
