"""Asking PostgreSQL whether queries fit a set of tables, with nothing run and nothing kept."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import DiagnosticField, ExecStatus

from bot.errors import UserError
from bot.secrets import mask
from bot.text import decode, encodable

CONNECT_SECONDS = 10

_SET_UP = """
    SET LOCAL statement_timeout = '30s';
    SET LOCAL check_function_bodies = off;
    SET LOCAL search_path = rw_catalog;
    CREATE SCHEMA rw_catalog
"""


class Refusal(NamedTuple):
    sqlstate: str
    message: str


class ScratchPostgres:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def refusals(self, definitions: Iterable[str], selects: Iterable[str]) -> dict[str, Refusal]:
        """The selects that do not fit these definitions, which are rolled back."""
        with self._connection.transaction(force_rollback=True):
            self._connection.execute(";".join([_SET_UP, *definitions]).encode())
            return {sql: refusal for sql in selects if (refusal := self._refusal(sql))}

    def _refusal(self, sql: str) -> Refusal | None:
        # Preparing resolves every name and type. It takes one statement only and runs none,
        # so a record's `SELECT pg_terminate_backend(...)` does nothing.
        with self._connection.transaction(force_rollback=True):
            result = self._connection.pgconn.prepare(b"", encodable(sql).encode())
        if result.status == ExecStatus.COMMAND_OK:
            return None
        fields = (DiagnosticField.SQLSTATE, DiagnosticField.MESSAGE_PRIMARY)
        return Refusal(*(decode(result.error_field(field) or b"") for field in fields))


@contextmanager
def open_scratch_postgres(url: str) -> Iterator[ScratchPostgres]:
    try:
        options: dict[str, Any] = {"connect_timeout": CONNECT_SECONDS, **conninfo_to_dict(url)}
    except (psycopg.Error, UnicodeError):
        # libpq's own message would quote the URL, password and all.
        raise UserError("--postgres must be a URL such as postgres://user@host/scratch") from None
    options |= {"client_encoding": "UTF8"}
    try:
        with psycopg.connect(autocommit=True, prepare_threshold=None, **options) as connection:
            # RisingWave accepts BEGIN and ROLLBACK, yet keeps what was done between them.
            if "risingwave" in str(connection.execute("SELECT version()").fetchone()).lower():
                raise UserError("--postgres must be a scratch PostgreSQL, not RisingWave")
            yield ScratchPostgres(connection)
    except psycopg.Error as error:
        reason = mask(str(error).strip().partition("\n")[0], [str(options.get("password") or "")])
        raise UserError(f"--postgres: {reason}") from None
