"""Alembic's entry point. `schema.migrate` hands it a connection that is already in a transaction."""

from alembic import context

from leafscout.infra.database import Base

context.configure(connection=context.config.attributes["connection"], target_metadata=Base.metadata)
context.run_migrations()
