"""Keep every file that was handed over, and not only the last one with changes."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_DECIDED = "(SELECT count(*) FROM decisions WHERE decisions.review = {table}.review)"


def upgrade() -> None:
    review = sa.ForeignKey("reviews.id", ondelete="CASCADE")
    op.create_table(
        "drafts",
        sa.Column("review", sa.Text, review, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("decisions", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    # A decision used to delete the sent file, so one that is there has every decision in it.
    op.execute(
        "INSERT INTO drafts (review, number, decisions, data) "
        f"SELECT review, 0, {_DECIDED.format(table='files')}, data FROM files WHERE kind = 'sent'"
    )
    op.execute("DELETE FROM files WHERE kind = 'sent'")
    op.add_column("links", sa.Column("decisions", sa.Integer))
    op.execute(f"UPDATE links SET decisions = {_DECIDED.format(table='links')} WHERE is_draft")
    op.drop_column("links", "is_draft")
