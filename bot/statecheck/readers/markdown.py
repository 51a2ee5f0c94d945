"""Markdown tables, as DBeaver and DataGrip copy them."""

import html
import re
from collections.abc import Sequence

from bot.reading.tables.grid import is_rule
from bot.reading.tables.packed import Packed
from bot.reading.tables.page import Unreadable, ends_table, is_elision
from bot.statecheck.layout import layout_of, mentions_state
from bot.statecheck.readers.fitting import fit_row
from bot.statecheck.readers.page import Block, header_start, without_chat
from bot.statecheck.rows import Dump

_RULE = re.compile(r"[ :|]*+-[- :|]*+")
_BAR = re.compile(r"(?<!\\)\|")
_ESCAPE = re.compile(r"\\([|_*`\[\]{}()<>#+.!-])")
_LINE_BREAK = re.compile(r"<br ?/?>")
_MARKUP = re.compile(r"[\\&<`]")


def read_markdown(lines: Sequence[str], start: int) -> Block | None:
    header, rule = lines[start].strip(), "".join(lines[start + 1 : start + 2]).strip()
    if "|" not in header or "|" not in rule:
        return None
    has_rule = _RULE.fullmatch(rule) is not None
    if not has_rule and (is_rule(rule) or not _is_framed_header(header)):
        return None
    framed = header.endswith("|")
    names = _BAR.split(header.removesuffix("|"))
    if not has_rule or len(names) > rule.strip("|").count("|") + 1:
        del names[0]  # The left border, or chat before it.
    columns = [without_chat(_plain(name)) for name in names]
    first_row = end = start + 1 + has_rule
    while end < len(lines) and "|" in lines[end]:
        if ends_table(lines[end]) or is_elision(lines[end]):
            break
        end += 1
    if not mentions_state(columns):
        return Block(None, end)
    layout = layout_of(columns)
    rows: Packed[list[str]] = Packed()
    for line in (lines[at].strip() for at in range(first_row, end)):
        if framed and not line.endswith("|"):
            raise Unreadable("A row is cut short: its right border is missing.", line)
        pieces = _BAR.split(line[: -1 if framed else None].removeprefix("|"))
        rows.append([_plain(cell) for cell in fit_row(pieces, len(columns), "|", layout)])
    return Block(Dump("Markdown table", columns, rows, null_marker="null"), end)


def _is_framed_header(line: str) -> bool:
    return line.startswith("|") and line.endswith("|") and header_start(line) is not None


def _plain(cell: str) -> str:
    cell = cell.strip()
    if not _MARKUP.search(cell):
        return cell
    if len(cell) > 1 and cell[0] == cell[-1] == "`":
        cell = cell[1:-1]
    try:
        return html.unescape(_LINE_BREAK.sub("\n", _ESCAPE.sub(r"\1", cell)))
    except ValueError:  # A character reference with thousands of digits.
        return cell
