"""Alembic's entry point. `service.database` passes in an open, locked connection."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
