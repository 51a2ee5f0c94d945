"""Tables drawn in columns: psql's aligned and wrapped modes, and other tools' plain text."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.reading.tables.cells import MARKS, WRAP_MARKS, join_pieces, on_screen, with_left_marks
from bot.reading.tables.packed import Packed
from bot.reading.tables.page import BARS, ROW_TOO_LONG, Unreadable, ends_table, is_elision

STROKES = "-─═━="
_RULE = re.compile(r" *+[-=+|\u2500-\u257f][-=+| \u2500-\u257f]*+")
_STROKE_RUN = re.compile(f"[{STROKES}]+")
_OLD_ASCII_BARS = ":;"
BAR = re.compile(f"[{BARS}]")


def is_rule(line: str) -> bool:
    return _RULE.fullmatch(line) is not None and sum(map(line.count, STROKES)) > 2


@dataclass(frozen=True)
class Grid:
    """Where a table's separators are. A table without an outer frame has none at its ends."""

    edges: list[int]
    left: int | None
    right: int | None
    bar: str | None
    """None if only spaces separate the columns, as with psql's border 0."""

    def cut(self, line: str) -> list[str] | None:
        """Slice a line at the edges, if it has its separators there."""
        line = on_screen(line)
        if self.bar is None:
            return self._cut_at_gaps(line)
        stops = self.edges if self.right is None else [*self.edges, self.right]
        if any(line[at : at + 1] != self.bar for at in stops) and not self._is_old_ascii(line):
            return None
        bounds = [-1 if self.left is None else self.left, *self.edges, self.right or len(line)]
        return [line[start + 1 : end] for start, end in pairwise(bounds)]

    def _cut_at_gaps(self, line: str) -> list[str] | None:
        if any(line[at : at + 1] not in ("", " ", *MARKS) for at in self.edges):
            return None
        bounds = [-1, *self.edges, len(line)]
        return [" " + line[start + 1 : end + 1] for start, end in pairwise(bounds)]

    def _is_old_ascii(self, line: str) -> bool:
        """That style marks a continued cell in the separator, and omits the other separators."""
        marks = "".join(line[at : at + 1] for at in self.edges).replace(" ", "")
        return bool(marks) and not marks.strip(_OLD_ASCII_BARS)

    def split(self, line: str) -> list[str]:
        """Split a line whose spacing was lost, or whose characters have unexpected widths."""
        pieces = line.split(self.bar)
        if self.left is not None:
            del pieces[0]
        if self.right is not None and pieces and pieces.pop().strip():
            raise Unreadable("A row is cut short: its right border is missing.", line)
        return pieces


def grid_of(rule: str, header: str) -> Grid:
    runs = [match.span() for match in _STROKE_RUN.finditer(rule)]
    bar = BAR.search(header)
    left = runs[0][0] - 1 if rule[: runs[0][0]].strip() else None
    right = runs[-1][1] if runs[-1][1] < len(rule) else None
    return Grid([end for _, end in runs[:-1]], left, right, bar[0] if bar else None)


def column_names(header: str, grid: Grid) -> list[str]:
    pieces = grid.cut(header) if grid.edges else None
    if pieces is None and grid.bar is None:
        pieces = header.split()
    elif pieces is None:
        pieces = header.strip().strip(BARS).split(grid.bar)
    return [join_pieces([piece]) for piece in pieces] or [""]


def read_rows(
    lines: Sequence[str],
    start: int,
    grid: Grid,
    width: int,
    fit: Callable[[list[str]], list[str]],
    longest: float = math.inf,
) -> tuple[Packed[list[str]], int, bool]:
    """Return the rows, the index of the line after them, and whether a bottom border came.

    `fit` makes cells of the pieces of a line whose separators are out of place.
    """
    rows: Packed[list[str]] = Packed()
    printed: list[list[str]] = []
    end, closed, size = start, False, 0
    for end in range(start, len(lines) + 1):
        line = lines[end] if end < len(lines) else ""
        if is_rule(line):
            closed = True
            continue
        if not _is_row(line, grid, closed=closed):
            break
        closed = False
        pieces = grid.cut(line)
        if pieces is None and grid.bar is not None and grid.bar in line:
            pieces = fit(grid.split(line))
        if pieces is None:
            break
        if len(pieces) != width:
            raise Unreadable("The rule under the header is cut short or folded.")
        if printed and not _continues(printed[-1][0], pieces[0]):
            rows.append(_join_row(printed, grid))
            printed, size = [], 0
        printed.append(pieces)
        if (size := size + max(len(line), width)) > longest:
            raise Unreadable(ROW_TOO_LONG)
    if printed:
        rows.append(_join_row(printed, grid))
    return rows, end, closed


def _is_row(line: str, grid: Grid, *, closed: bool) -> bool:
    if grid.bar is None:
        return bool(line) and not ends_table(line) and not is_elision(line)
    if closed:
        return line.lstrip().startswith(grid.bar)
    return bool(line.strip()) and not ends_table(line) and not is_elision(line)


def _continues(first_cell_above: str, first_cell: str) -> bool:
    """The first column is never NULL, so it is blank only on a row's later lines."""
    return not first_cell.strip() or (
        first_cell_above.endswith(MARKS) and first_cell_above.startswith((" ", *WRAP_MARKS))
    )


def _join_row(printed: list[list[str]], grid: Grid) -> list[str]:
    if len(printed) == 1:
        return [piece.replace("\0", "").strip() for piece in printed[0]]
    cells = []
    for column in zip(*printed, strict=True):
        pieces = list(column if grid.bar else with_left_marks(column))
        if not pieces[0].strip() and any(piece.strip() for piece in pieces):
            raise Unreadable("A row has nothing in its first column.")
        cells.append(join_pieces(pieces))
    return cells
