"""State tables drawn in columns, with or without a header."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from bot.reading.tables.cells import MARKS, on_screen, with_left_marks, without_marks
from bot.reading.tables.grid import BAR, STROKES, Grid, column_names, grid_of, is_rule, read_rows
from bot.reading.tables.packed import Packed
from bot.reading.tables.page import (
    BARS,
    LONGEST_ROW,
    Unreadable,
    ends_table,
)
from bot.statecheck.layout import Layout, layout_of, mentions_state
from bot.statecheck.readers.completeness import runs_into_text
from bot.statecheck.readers.fitting import fit_row
from bot.statecheck.readers.json_rows import holds_json_rows, unpack_json_column
from bot.statecheck.readers.page import Block, may_be_bare_row, without_chat
from bot.statecheck.rows import Dump

_ROW_START = re.compile(rf" *+[{BARS}]? *+([\w:/.-]++) ++[{BARS}][ .…]")


def read_aligned(lines: Sequence[str], start: int) -> Block | None:
    """Read a table whose header is at `start`, with a rule under it."""
    header, rule = lines[start], "".join(lines[start + 1 : start + 2]).rstrip()
    if rule.endswith((">", "…", "$")) and is_rule(rule[:-1]):
        raise Unreadable("A pager has cut off the right-hand columns. Use \\pset pager off.")
    if not is_rule(rule):
        return None
    if is_rule(header) or ends_table(header) or _is_bare_row(header):
        return None
    grid = grid_of(rule, header)
    if grid.bar is None and rule.strip(STROKES + " "):
        return None  # Chat or a title, above a top border.
    columns = column_names(header, grid)
    columns[0] = without_chat(columns[0])
    if len(columns) == 1:
        return _read_single_column(lines, start + 2, grid)
    if not mentions_state(columns):
        return Block(None, _end_of_paragraph(lines, start + 2))
    layout = layout_of(columns)
    rows, end, closed = _read_rows(lines, start + 2, grid, len(columns), layout)
    padded = grid.bar is None or f" {grid.bar} " in header
    # DataGrip's tables have no padding, and print SQL NULL as null.
    marker = "null" if grid.left is not None and not padded else None
    dump = Dump("aligned table", columns, rows, counted=closed, null_marker=marker)
    if rows and end == len(lines) and not closed and not rows[-1][-1]:
        # psql fits a column to its contents, so a lone row's blank cell shows if it is NULL.
        last_width = len(rule) - grid.edges[-1] - 3
        if len(rows) > 1 or last_width > len(columns[-1]):
            raise Unreadable("The dump stops in its last row, with no row count after it.")
    return Block(dump, end, has_footer_in_psql=padded and grid.right is None)


def read_bare_aligned(lines: Sequence[str], start: int) -> Block | None:
    """Read psql's tuples-only output, which has no header and no rule to show the columns."""
    if not _is_bare_row(lines[start]):
        return None
    bar = BAR.findall(lines[start])[0]
    end = start
    while end < len(lines) and not is_rule(lines[end]) and _is_in_table(lines[end], bar):
        end += 1
    if end == start:
        return None
    first, second = lines[start], lines[min(start + 1, end - 1)]
    if bar in second:  # Chat tools trim the first line's indent.
        first = " " * (second.index(bar) - first.index(bar)) + first
    body = Packed(chain([first], (lines[at] for at in range(start + 1, min(end + 1, len(lines))))))
    edges = _shared_bars(filter(_ROW_START.match, islice(body, end - start)), bar)
    framed = first.lstrip().startswith(bar)
    if framed and len(edges) < 3:
        raise Unreadable("These rows have no header, and their borders do not line up.")
    if not edges:
        return None
    grid = Grid(edges, None, None, bar)
    if framed:
        grid = Grid(edges[1:-1], edges[0], edges[-1], bar)
    rows, used, closed = _read_rows(body, 0, grid, len(grid.edges) + 1, None)
    may_be_cut = not closed and runs_into_text(lines, start + used)
    dump = Dump("aligned table", None, rows, counted=closed, may_be_cut=may_be_cut)
    return Block(dump, start + used)


def _is_bare_row(line: str) -> bool:
    match = _ROW_START.match(line)
    return match is not None and may_be_bare_row(match[1], line)


def _is_in_table(line: str, bar: str) -> bool:
    return bar in line or (line.startswith(" ") and line.lstrip().startswith((": ", "; ")))


def _shared_bars(lines: Iterable[str], bar: str) -> list[int]:
    """Return the screen columns where every row has a bar. The last row may be cut, so is no
    evidence."""
    shown = map(on_screen, lines)
    last = next(shown)
    edges = [match.start() for match in re.finditer(f"(?<![^ .…+↵]){re.escape(bar)}", last)]
    for line in shown:
        edges = [at for at in edges if last[at : at + 1] == bar]
        last = line
    # A bar that only the last row lacks, with a later one in place, is inside a key.
    kept = [at for at in edges if last[at : at + 1] == bar]
    return kept + [at for at in edges if at >= len(last)]


def _read_single_column(lines: Sequence[str], start: int, grid: Grid) -> Block | None:
    if not "".join(lines[start : start + 1]).lstrip(BARS + " ").startswith(("{", "[")):
        return None  # The rule may only underline a title.
    end = _end_of_paragraph(lines, start)

    def pieces() -> Iterator[str]:
        body = (line for at in range(start, end) if not is_rule(line := lines[at]))
        return body if grid.right is None else (line.strip()[1:-1] for line in body)

    cells = pieces()
    if next(pieces(), "").startswith(("{", "[")):  # Border 0 has no left margin.
        cells = with_left_marks(" " + piece for piece in cells)
    texts = Packed(without_marks(cells))
    if not holds_json_rows("".join(text[:1000] for text in islice(texts, 200))):
        return Block(None, end)
    printed_rows = sum(not piece.endswith(MARKS) for piece in pieces())
    return Block(unpack_json_column(texts), end, printed_rows=printed_rows)


def _end_of_paragraph(lines: Sequence[str], start: int) -> int:
    while start < len(lines) and lines[start].strip() and not ends_table(lines[start]):
        start += 1
    return start


def _read_rows(
    lines: Sequence[str], start: int, grid: Grid, width: int, layout: Layout | None
) -> tuple[Packed[list[str]], int, bool]:
    rows, end, closed = read_rows(
        lines,
        start,
        grid,
        width,
        lambda pieces: fit_row(pieces, width, grid.bar or "", layout),
        LONGEST_ROW,
    )
    has_top_border = layout is None or (start > 2 and is_rule(lines[start - 3]))
    if grid.left is not None and not closed and has_top_border:
        raise Unreadable("The table is cut short: its bottom border is missing.")
    return rows, end, closed
