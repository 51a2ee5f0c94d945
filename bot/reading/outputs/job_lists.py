"""The jobs that are being created, from `SHOW JOBS` or `rw_ddl_progress`."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from bot.reading.exports.documents import SAMPLE_CHARS
from bot.reading.exports.fields import plain_name
from bot.reading.outputs.ddl import job_name
from bot.reading.tables.grid import is_rule
from bot.reading.tables.rows import tables_and_text
from bot.text import shorten

_STATEMENTS = ("statement", "ddlstatement")
_PROGRESS_COLUMN = re.compile(r"[|│] *+[Pp]rogress\b|[Pp]rogress *+[|│]")
# `12.50% (1/8)`, `7 rows consumed` or `Snapshot [12.50% (1/8)]`, and never a piece of DDL.
_PROGRESS = re.compile(r"[\w .,:%/()\[\]-]{1,300}")
# `CREATE TABLE orders (...) FROM pg_source TABLE 'public.orders'`
_FROM_CDC = re.compile(r"\bFROM \S{1,200} TABLE '|connector ?= ?'[a-z]{1,20}-cdc'", re.IGNORECASE)


class Job(NamedTuple):
    # Its id or its name may be empty.
    id: str
    name: str
    progress: str
    # "view", "CDC table", or empty for anything else.
    kind: str


def may_list_jobs(head: str) -> bool:
    return "rogress" in head[:SAMPLE_CHARS] and bool(_PROGRESS_COLUMN.search(head, 0, SAMPLE_CHARS))


def read_jobs(lines: list[str]) -> Iterator[list[Job] | str]:
    """The jobs of each such table, and the lines around them."""
    ruled = list(_with_rules(lines))
    for part in tables_and_text(ruled, _is_header, lambda name: plain_name(name) in _STATEMENTS):
        yield part if isinstance(part, str) else list(map(_job_of, part))


def _with_rules(lines: list[str]) -> Iterator[str]:
    """A screenshot loses the rule under a header, or makes letters of it."""
    for above, line in pairwise(["", *lines]):
        if "|" in above and not is_rule(line.rstrip()) and _is_header(above.split("|")):
            yield "+".join("-" * len(name) for name in above.split("|"))
            if "|" not in line:
                continue
        yield line


def _is_header(names: Iterable[str]) -> bool:
    plain = set(map(plain_name, names))
    is_ours = {"id", "statement"} <= plain or bool(plain & {"ddlid", "ddlstatement"})
    return is_ours and "progress" in plain


def _job_of(row: dict[str, str]) -> Job:
    cells = {plain_name(name): cell for name, cell in row.items()}
    statement = cells.get("statement") or cells.get("ddlstatement", "")
    number = cells.get("ddlid") or cells.get("id", "")
    progress = " ".join(cells.get("progress", "").split())
    return Job(
        number[:20] if number.isdecimal() else "",
        job_name(statement),
        shorten(progress, 120) if _PROGRESS.fullmatch(progress) else "",
        _kind_of(statement),
    )


def _kind_of(statement: str) -> str:
    start = statement[:30].upper()
    if start.startswith("CREATE TABLE") and _FROM_CDC.search(statement):
        return "CDC table"
    return "view" if start.startswith("CREATE MATERIALIZED VIEW") else ""
