"""What stands around a printed table: prompts, footers, fences and marks of omission."""

import re
from collections.abc import Sequence

FENCE = "```"
BARS = "|│"
# In characters. Taken apart into cells or JSON values, a row needs 30 times its length.
LONGEST_ROW = 500_000
ROW_TOO_LONG = f"A row is over {LONGEST_ROW:,} characters long."
_PROMPT = re.compile(r"\s*+[\w.@:/-]{1,80}?[=-][*!]?[>#](?: |$)")
_FOOTER = re.compile(r"\s*+\(([0-9][0-9,]{0,11}) ?[^\W\d]{1,12}\)(?!\S)")
_ELISION = re.compile(
    r"[\s|│(\[<]*+(?:\.{3}|…|⋮)(?:[\s|│.…,)\]>]*+$|.{0,60}\b(?:rows?|lines?|more)\b)"
    r"|\s*+[^\w\s]++ ?(?:\w+ ){0,3}(?:truncated|snip|omitted|more rows|more lines)\b.{0,30}$"
    r"|\s*+(?:output|[0-9]++(?: rows| lines)?) (?:truncated|omitted|more rows|more lines)\b"
    # The last line of more, most and less, and an interrupted query.
    r"|--\s?More\s?--|-- MOST:|:q?\s*+$|(?:\S++ )?lines \d+-\d+(?:/\d+)?(?: byte| \d+%|\s*+$)"
    r"|lines \d+-\d+|byte \d+|\^C|Cancel request sent",
    re.IGNORECASE,
)


class Unreadable(Exception):
    """The text cannot be read as a table. Only `excerpt` may quote it."""

    def __init__(self, cause: str, excerpt: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.excerpt = excerpt


def is_prompt(line: str) -> bool:
    return _PROMPT.match(line) is not None


def footer_count(line: str) -> int | None:
    match = _FOOTER.match(line)
    return int(match[1].replace(",", "")) if match else None


def is_elision(line: str) -> bool:
    return _ELISION.match(line) is not None


def ends_table(line: str) -> bool:
    return line == FENCE or is_prompt(line) or footer_count(line) is not None


def next_text(lines: Sequence[str], start: int) -> int:
    """Return the index of the first line from `start` on that is not blank."""
    while start < len(lines) and not lines[start].strip():
        start += 1
    return start
