"""Opening the database, SQLite or PostgreSQL, and bringing it up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Table, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DataError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import UserError
from bot.secrets import mask
from bot.settings import Settings

MIGRATIONS = Path(__file__).with_name("migrations")
# SQLAlchemy wraps whatever its drivers raise, a lost connection and a timeout too.
DATABASE_ERRORS = (SQLAlchemyError,)

_MIGRATION_LOCK = int.from_bytes(b"rwbot")


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[AsyncEngine]:
    setting = "DATABASE_URL" if settings.database_url else "RWBOT_DATA_DIR"
    engine = None
    try:
        try:
            engine = _engine(_url(settings))
            async with engine.begin() as connection:
                await connection.run_sync(_migrate)
        except CommandError:
            raise UserError(
                f"{setting}: the database is a newer rwbot's, or another program's. "
                "Upgrade rwbot, or give it a database of its own"
            ) from None
        except (*DATABASE_ERRORS, OSError) as error:
            raise UserError(f"{setting}: cannot open the database: {reason_of(error)}") from None
        yield engine
    finally:
        if engine:
            await engine.dispose()


def is_outage(error: Exception) -> bool:
    """False for a value that the database refuses, such as a NUL: waiting will not mend that."""
    return isinstance(error, DATABASE_ERRORS) and not isinstance(error, DataError | IntegrityError)


def reason_of(error: Exception) -> str:
    """The driver's own words, on one line, without the statement."""
    return " ".join(mask(str(getattr(error, "orig", error))).split()) or type(error).__name__


def upsert(connection: AsyncConnection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has the `on_conflict_` methods, which SQLAlchemy keeps by dialect."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.data_dir / "rwbot.db"))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    backend = url.get_backend_name()
    is_server = backend in ("postgres", "postgresql") and 0 <= (url.port or 0) < 2**16
    is_file = backend == "sqlite" and url.database not in (None, "", ":memory:")
    if not (is_server or is_file):
        raise UserError(
            "DATABASE_URL: must be postgres://user:password@host/name or sqlite:///path"
        )
    return url


def _engine(url: URL) -> AsyncEngine:
    if url.get_backend_name() == "sqlite":
        return _sqlite(url)
    # The driver is slow to import, and most set-ups never need it.
    from bot.store.postgres import postgres_engine

    return postgres_engine(url)


def _sqlite(url: URL) -> AsyncEngine:
    file = Path(url.database or "")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode=0o600)
    # SQLite has one writer at a time, and queueing for one connection is fairer than its lock.
    engine = create_async_engine(
        url.set(drivername="sqlite+aiosqlite"), pool_size=1, max_overflow=0, hide_parameters=True
    )

    @event.listens_for(engine.sync_engine, "connect")
    def overwrite_what_is_deleted(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Replicas start together.
        connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
    else:
        # Python's driver would run DDL outside a transaction, and a crash would leave half of it.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
