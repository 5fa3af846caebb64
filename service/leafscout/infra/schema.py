"""Brings the database up to date."""

from pathlib import Path

from sqlalchemy import inspect, text
from sqlalchemy.orm import Session

from leafscout.infra.database import Database
from leafscout.infra.errors import ConfigurationError

MIGRATIONS = Path(__file__).with_name("migrations")
MIGRATION_LOCK = 0x1EAF5C07


def migrate(db: Database) -> None:
    """Apply the missing migrations in one transaction. Replicas that start together take turns."""
    # A migration's file name starts with its revision. Reading that spares most starts Alembic's import.
    known = sorted(file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/[0-9]*.py"))
    with db.read() as session:
        if _revision(session) == known[-1]:
            return

    from alembic import command
    from alembic.config import Config

    with db.write() as session:
        if not db.is_sqlite:
            session.execute(text("SET LOCAL idle_in_transaction_session_timeout = '5min'"))
            session.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": MIGRATION_LOCK})
        if (revision := _revision(session)) not in (None, *known):
            raise ConfigurationError(
                f"The database (revision {revision}) was written by a newer Leafscout. "
                "Upgrade this installation, or restore a backup."
            )
        config = Config(attributes={"connection": session.connection()})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def _revision(session: Session) -> str | None:
    if not inspect(session.connection()).has_table("alembic_version"):
        return None
    revision: str | None = session.scalar(text("SELECT version_num FROM alembic_version"))
    return revision
