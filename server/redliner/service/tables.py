"""The store's tables. A change here needs a migration.

Whatever a user wrote is kept as bytes, since PostgreSQL's text refuses some characters. Times are
seconds since the epoch.
"""

import sqlalchemy as sa

metadata = sa.MetaData()


def _part_of(table: str, *, primary_key: bool = False) -> sa.Column[str]:
    parent = sa.ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return sa.Column(table, sa.Text, parent, primary_key=primary_key)


tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

playbooks = sa.Table(
    "playbooks",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("shared", sa.Boolean, nullable=False),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("playbook", sa.LargeBinary, nullable=False),
    sa.Column("remarks", sa.LargeBinary, nullable=False),
)

reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("created", sa.Double, nullable=False, index=True),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("request", sa.LargeBinary, nullable=False),
    sa.Column("progress", sa.LargeBinary, nullable=False),
    sa.Column("error", sa.LargeBinary),
)

files = sa.Table(
    "files",
    metadata,
    _part_of("review", primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

decisions = sa.Table(
    "decisions",
    metadata,
    _part_of("review", primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("entry", sa.LargeBinary, nullable=False),
)

# Each file that was handed over for the other side, and how many decisions had been made by then.
drafts = sa.Table(
    "drafts",
    metadata,
    _part_of("review", primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("decisions", sa.Integer, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

replies = sa.Table(
    "replies",
    metadata,
    _part_of("review", primary_key=True),
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("reply", sa.LargeBinary, nullable=False),
)

links = sa.Table(
    "links",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    _part_of("review"),
    _part_of("playbook"),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("decisions", sa.Integer),
    sa.Column("filename", sa.LargeBinary, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen", sa.Double, nullable=False),
)
