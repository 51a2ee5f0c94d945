"""A job's name out of its definition, which may hold secrets and is never shown."""

import re

from bot.text import shorten

MAX_NAME_CHARS = 80

_PART = r'(?:"[^"\n]{1,200}+"|[\w$]++)'
_CREATE = re.compile(
    rf"""
    CREATE\s++(?:OR\s++REPLACE\s++|UNIQUE\s++)?
    (?:MATERIALIZED\s++(?:VIEW|SOURCE)|TABLE|SINK|SOURCE|INDEX|SUBSCRIPTION)\s++
    (?:IF\s++NOT\s++EXISTS\s++)?({_PART}(?:\.{_PART})*+)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_BARE_NAME = re.compile(r"[\w$.<>-]++")


def job_name(job: str) -> str:
    """`mv`, for `CREATE MATERIALIZED VIEW mv AS ...` and for `mv`. Empty if it is neither."""
    job = job.strip()
    if created := _CREATE.match(job):
        return shorten(created[1], MAX_NAME_CHARS)
    return shorten(job, MAX_NAME_CHARS) if _BARE_NAME.fullmatch(job) else ""
