"""The ledger's stored format: identifiers and numbers only."""

import sqlalchemy as sa

from redliner.errors import RedlinerError

FORMAT = 1
SPEND_FIELDS = (
    "calls",
    "input_tokens",
    "output_tokens",
    "cache_read_tokens",
    "cache_write_tokens",
    "usd",
)

metadata = sa.MetaData()

# One row. Every writer updates it first, which is how writers take turns on both databases.
head = sa.Table(
    "ledger_head",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("format", sa.Integer, nullable=False),
)

# Append-only. A row carries its authorization's running totals, so no call has to sum history.
entries = sa.Table(
    "ledger_entries",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("account", sa.Text, nullable=False),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("ceilings", sa.JSON, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("call", sa.Text, index=True),
    sa.Column("model", sa.Text),
    sa.Column("spend", sa.JSON),
    sa.Column("total_calls", sa.BigInteger, nullable=False),
    sa.Column("total_tokens", sa.BigInteger, nullable=False),
    sa.Column("total_nanodollars", sa.BigInteger, nullable=False),
    sa.Index("ix_ledger_entries_account", "account", "id"),
)

# Calls under way, and those of the last minute. Working state, not history.
leases = sa.Table(
    "ledger_leases",
    metadata,
    sa.Column("call", sa.Text, primary_key=True),
    sa.Column("provider", sa.Text, nullable=False),
    sa.Column("started", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)


def require_format(connection: sa.Connection) -> None:
    found = connection.scalar(sa.select(head.c.format))
    if found != FORMAT:
        raise RedlinerError(
            f"The ledger has format {found}, and this version of Redliner reads format {FORMAT}."
        )
