"""State tables drawn in columns, with or without a header."""

import re

from bot.reading.tables.cells import MARKS, join_pieces, on_screen, with_left_marks
from bot.reading.tables.grid import BAR, STROKES, Grid, column_names, grid_of, is_rule, read_rows
from bot.reading.tables.page import BARS, Unreadable, ends_table
from bot.statecheck.layout import Layout, layout_of, mentions_state
from bot.statecheck.readers.fitting import fit_row
from bot.statecheck.readers.json_rows import holds_json_rows, unpack_json_column
from bot.statecheck.readers.page import Block, may_be_bare_row, without_chat
from bot.statecheck.rows import Dump

_ROW_START = re.compile(rf" *+[{BARS}]? *+([\w:/.-]++) ++[{BARS}][ .…]")


def read_aligned(lines: list[str], start: int) -> Block | None:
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


def read_bare_aligned(lines: list[str], start: int) -> Block | None:
    """Read psql's tuples-only output, which has no header and no rule to show the columns."""
    if not _is_bare_row(lines[start]):
        return None
    bar = BAR.findall(lines[start])[0]
    end = start
    while end < len(lines) and not is_rule(lines[end]) and _is_in_table(lines[end], bar):
        end += 1
    if end == start:
        return None
    body = lines[start:end]
    if len(body) > 1 and bar in body[1]:  # Chat tools trim the first line's indent.
        body[0] = " " * (body[1].index(bar) - body[0].index(bar)) + body[0]
    edges = _shared_bars([line for line in body if _ROW_START.match(line)], bar)
    framed = body[0].lstrip().startswith(bar)
    if framed and len(edges) < 3:
        raise Unreadable("These rows have no header, and their borders do not line up.")
    if not edges:
        return None
    grid = Grid(edges, None, None, bar)
    if framed:
        grid = Grid(edges[1:-1], edges[0], edges[-1], bar)
    body += lines[end : end + 1]
    rows, used, closed = _read_rows(body, 0, grid, len(grid.edges) + 1, None)
    return Block(Dump("aligned table", None, rows, counted=closed), start + used)


def _is_bare_row(line: str) -> bool:
    match = _ROW_START.match(line)
    return match is not None and may_be_bare_row(match[1], line)


def _is_in_table(line: str, bar: str) -> bool:
    return bar in line or (line.startswith(" ") and line.lstrip().startswith((": ", "; ")))


def _shared_bars(lines: list[str], bar: str) -> list[int]:
    """Return the screen columns where every row has a bar. The last row may be cut, so is no
    evidence."""
    first, *others = (on_screen(line) for line in lines[:-1] or lines)
    edges = [match.start() for match in re.finditer(f"(?<![^ .…+↵]){re.escape(bar)}", first)]
    for line in others:
        edges = [at for at in edges if line[at : at + 1] == bar]
    last = on_screen(lines[-1])
    # A bar that only the last row lacks, with a later one in place, is inside a key.
    kept = [at for at in edges if last[at : at + 1] == bar]
    return kept + [at for at in edges if at >= len(last)]


def _read_single_column(lines: list[str], start: int, grid: Grid) -> Block | None:
    if not "".join(lines[start : start + 1]).lstrip(BARS + " ").startswith(("{", "[")):
        return None  # The rule may only underline a title.
    end = _end_of_paragraph(lines, start)
    cells: list[list[str]] = []
    for line in lines[start:end]:
        if not is_rule(line):
            piece = line.strip()[1:-1] if grid.right is not None else line
            if cells and cells[-1][-1].endswith(MARKS):
                cells[-1].append(piece)
            else:
                cells.append([piece])
    if cells and cells[0][0].startswith(("{", "[")):  # Border 0 has no left margin.
        cells = [with_left_marks([" " + piece for piece in pieces]) for pieces in cells]
    values = [join_pieces(pieces) for pieces in cells]
    if not holds_json_rows(values):
        return Block(None, end)
    return Block(unpack_json_column(values), end, printed_rows=len(values))


def _end_of_paragraph(lines: list[str], start: int) -> int:
    while start < len(lines) and lines[start].strip() and not ends_table(lines[start]):
        start += 1
    return start


def _read_rows(
    lines: list[str], start: int, grid: Grid, width: int, layout: Layout | None
) -> tuple[list[list[str]], int, bool]:
    rows, end, closed = read_rows(
        lines, start, grid, width, lambda pieces: fit_row(pieces, width, grid.bar or "", layout)
    )
    has_top_border = layout is None or (start > 2 and is_rule(lines[start - 3]))
    if grid.left is not None and not closed and has_top_border:
        raise Unreadable("The table is cut short: its bottom border is missing.")
    return rows, end, closed
