"""Picking the tables with certain columns out of a text, aligned or expanded."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from bot.reading.tables.cells import join_pieces
from bot.reading.tables.expanded import RECORD_HEADING, read_records, style_of
from bot.reading.tables.grid import BAR, column_names, grid_of, is_rule, read_rows
from bot.reading.tables.page import Unreadable

Rows = list[dict[str, str]]
IsWanted = Callable[[Iterable[str]], bool]
IsFreeText = Callable[[str], bool]


def is_header(lines: list[str], at: int, is_wanted: IsWanted) -> bool:
    is_underlined = at + 1 < len(lines) and is_rule(lines[at + 1].rstrip())
    return is_underlined and is_wanted(BAR.split(lines[at]))


def tables_and_text(
    lines: list[str], is_wanted: IsWanted, is_free_text: IsFreeText
) -> Iterator[Rows | str]:
    """Each wanted table's rows. What is no such table, or a damaged one, comes line by line."""
    at = 0
    while at < len(lines):
        rows: Rows | None = None
        end = at + 1
        with suppress(Unreadable):
            if RECORD_HEADING.search(lines[at]) and end < len(lines):
                rows, end = _expanded_rows(lines, at)
                rows = rows if rows and is_wanted(rows[0]) else None
            elif is_header(lines, at, is_wanted):
                rows, end = _aligned_rows(lines, at, is_free_text)
        end = max(end, at + 1)
        yield from lines[at:end] if rows is None else [rows]
        at = end


def fitted(pieces: list[str], names: list[str], bar: str, is_free_text: IsFreeText) -> list[str]:
    """Spare separators are taken to be in the column of free text."""
    spare = len(pieces) - len(names)
    if spare <= 0:
        return pieces + [""] * -spare
    at = next((n for n, name in enumerate(names) if is_free_text(name)), 0)
    return [*pieces[:at], bar.join(pieces[at : at + spare + 1]), *pieces[at + spare + 1 :]]


def _expanded_rows(lines: list[str], start: int) -> tuple[Rows, int]:
    bar = BAR.search(lines[start + 1])
    style = style_of(lines[start + 1], bar[0] if bar else None)
    records, end = read_records(lines, start, style, numbered_from_one=False)
    return [dict(zip(r.names, map(join_pieces, r.pieces), strict=True)) for r in records], end


def _aligned_rows(lines: list[str], start: int, is_free_text: IsFreeText) -> tuple[Rows, int]:
    grid = grid_of(lines[start + 1].rstrip(), lines[start])
    names = column_names(lines[start], grid)
    rows, end, _ = read_rows(
        lines,
        start + 2,
        grid,
        len(names),
        lambda pieces: fitted(pieces, names, grid.bar or "", is_free_text),
    )
    return [dict(zip(names, row, strict=True)) for row in rows], end
