"""Filling a command's blanks with values from a paste, quoted for where it runs."""

import re
from collections.abc import Mapping

from bot.catalog.record import BLANK, RISINGWAVE, Solution

# Nothing in these can end a string, start a comment or an option, or run anything.
_PLAIN = re.compile(r"[A-Za-z0-9_](?:[A-Za-z0-9_.]|-(?!-)){0,99}")
_BARE_NAME = re.compile(r"[a-z_][a-z0-9_]*")
_NUMBER = re.compile(r"[\d.]+")
# Reserved words that people use as names.
_RESERVED = re.compile(
    "all|check|column|default|desc|end|from|group|limit|offset|order|references|select|table|to"
    "|user|values|when|where|window"
)
_SQL = re.compile(r"(?i)\s*(?:select|alter|create|grant|revoke|show|describe|set|explain|call)\b")
_QUOTES = {"mysql": "``", "mariadb": "``", "starrocks": "``", "doris": "``", "sql server": "[]"}


def filled_command(step: Solution, values: Mapping[str, str]) -> str | None:
    command = step.command
    # A destructive command keeps its blanks, so that running it takes a moment's thought.
    if command is None or step.loses:
        return command

    def fill(blank: re.Match[str]) -> str:
        value = values.get(blank[1], "")
        if not _PLAIN.fullmatch(value):
            return blank[0]
        before, after = command[: blank.start()], command[blank.end() : blank.end() + 1]
        is_in_quotes = any(before.count(quote) % 2 for quote in "'\"`") or after == "]"
        is_sql = step.runs_on not in ("shell", "config") and _SQL.match(command)
        if is_in_quotes or not is_sql or _NUMBER.fullmatch(value):
            return value
        return ".".join(_identifier(part, step.runs_on or RISINGWAVE) for part in value.split("."))

    return BLANK.sub(fill, command)


def _identifier(name: str, system: str) -> str:
    """`ALTER TABLE Orders` would name `orders`."""
    if _BARE_NAME.fullmatch(name) and not _RESERVED.fullmatch(name):
        return name
    quotes = next((pair for key, pair in _QUOTES.items() if key in system.lower()), '""')
    return f"{quotes[0]}{name}{quotes[1]}"
