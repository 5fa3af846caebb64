"""Transactions on SQLite or PostgreSQL, and the base of every table."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ClassVar

from sqlalchemy import JSON, URL, DateTime, Dialect, Engine, MetaData, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import DeclarativeBase, Session
from sqlalchemy.types import TypeDecorator

from leafscout.infra.disk import keep_private
from leafscout.infra.errors import ConfigurationError, DatabaseFull, Unavailable
from leafscout.settings import MIB, Settings

RESERVE_BYTES = 8 * MIB
POSTGRES_DISK_FULL = "53100"
POSTGRES_OUTAGES = {"42P01", "25006"}  # the tables are gone; a fail-over left this server read-only
SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_READONLY,
}


def now() -> datetime:
    return datetime.now(UTC)


def shared_now(session: Session) -> datetime:
    """The time for deadlines that one machine sets and another reads: their own clocks may differ."""
    if session.get_bind().dialect.name == "sqlite":
        return now()
    moment: datetime = session.execute(text("SELECT clock_timestamp()")).scalar_one()
    return moment


class UtcDateTime(TypeDecorator[datetime]):
    """SQLite forgets time zones, so every time is stored in UTC."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {datetime: UtcDateTime, dict[str, Any]: JSON}


class Database:
    def __init__(self, settings: Settings) -> None:
        url = _database_url(settings)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._reserve = settings.data_dir / "reserve"
        if self.is_sqlite:
            self.engine = _sqlite_engine(url)
            # A transaction that reads first and takes the write lock later fails instead of waiting.
            self._begin_write = text("BEGIN IMMEDIATE")
        else:
            self.engine = _postgres_engine(url)
            # A frozen process must not keep its row locks for longer than its lease.
            limit_ms = round(max(settings.lease_seconds, 5) * 1000)
            self._begin_write = text(f"SET LOCAL idle_in_transaction_session_timeout = {limit_ms}")

    @contextmanager
    def read(self) -> Iterator[Session]:
        with _explained_outages(), Session(self.engine, expire_on_commit=False) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction, committed unless the block raises. On SQLite it excludes all other writers."""
        with self.read() as session, session.begin():
            session.execute(self._begin_write)
            yield session

    def keep_reserve(self) -> None:
        """Set room aside on SQLite's disk, for `release_reserve` to free when nothing else is left."""
        if self.is_sqlite and not (self._reserve.exists() and self._reserve.stat().st_size == RESERVE_BYTES):
            with suppress(OSError), self._reserve.open("wb") as file:
                file.writelines(os.urandom(MIB) for _ in range(RESERVE_BYTES // MIB))

    def release_reserve(self) -> None:
        self._reserve.unlink(missing_ok=True)

    def close(self) -> None:
        self.engine.dispose()


def _database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.sqlite_file))
    remedy = "LEAFSCOUT_DATABASE_URL must look like postgresql://user:password@host/database."
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        raise ConfigurationError(remedy) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise ConfigurationError(remedy)
    return url


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(
        url, connect_args={"timeout": 30, "isolation_level": None}, max_overflow=-1, hide_parameters=True
    )

    file = Path(url.database or "")
    # SQLite would make it readable by all, and gives its other two files the rights of this one.
    if not file.exists():
        file.touch(0o600)
    for suffix in ("", "-wal", "-shm"):
        keep_private(Path(f"{file}{suffix}"))
    opened = file.stat()

    # SQLite goes on writing to a deleted file, and makes an empty one for each new connection.
    @event.listens_for(engine, "do_connect")
    @event.listens_for(engine, "checkout")
    def refuse_if_gone(*_: object) -> None:
        with suppress(OSError):
            if os.path.samestat(file.stat(), opened):
                return
        raise Unavailable("The database file was deleted or replaced. Restore it, and restart Leafscout.", 30)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA journal_mode = WAL")

    return engine


def _postgres_engine(url: URL) -> Engine:
    # Without these, a server that vanishes blocks its clients for many minutes.
    timeouts = {"connect_timeout": "3", "tcp_user_timeout": "15000", "keepalives_idle": "10"}
    return create_engine(
        url.set(query={**timeouts, **url.query}),
        pool_pre_ping=True,
        pool_size=5,
        max_overflow=15,
        pool_timeout=10,
        hide_parameters=True,
    )


@contextmanager
def _explained_outages() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, PoolTimeout) as error:
        cause = getattr(error, "orig", error)
        sqlite_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        postgres_code = getattr(cause, "sqlstate", None)
        if sqlite_code == sqlite3.SQLITE_FULL or postgres_code == POSTGRES_DISK_FULL:
            raise DatabaseFull from error
        if sqlite_code:
            is_outage = sqlite_code in SQLITE_OUTAGES
        else:
            is_outage = (
                isinstance(error, OperationalError | InterfaceError | PoolTimeout)
                or postgres_code in POSTGRES_OUTAGES
                or getattr(error, "connection_invalidated", False)
            )
        if not is_outage:
            raise
        raise Unavailable("The database is not answering. Try again shortly.", 5) from cause
