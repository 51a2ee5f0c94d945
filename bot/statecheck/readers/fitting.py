"""Making a row of a line whose keys or JSON hold the separator."""

from bot.reading.tables.page import Unreadable
from bot.statecheck.layout import Layout
from bot.statecheck.values import is_unfinished_json

_MOST_JSON_PIECES = 16


def rejoin_json(pieces: list[str], separator: str) -> list[str]:
    """Undo the splits that fell inside a JSON object."""
    cells, at = [], 0
    while at < len(pieces):
        end = at + 1
        if pieces[at].lstrip().startswith('{"'):
            for stop in range(end, min(at + _MOST_JSON_PIECES, len(pieces)) + 1):
                text = separator.join(pieces[at:stop]).strip()
                if text.endswith("}") and not is_unfinished_json(text):
                    end = stop
                    break
        cells.append(separator.join(pieces[at:end]))
        at = end
    return cells


def fit_row(pieces: list[str], width: int, separator: str, layout: Layout | None) -> list[str]:
    """Make `width` cells of a split line. Spare separators can only be in a key or in JSON."""
    if len(pieces) > width and len(rejoined := rejoin_json(pieces, separator)) >= width:
        pieces = rejoined
    spare = len(pieces) - width
    if spare == 0:
        return pieces
    line = separator.join(pieces)
    if spare < 0:
        raise Unreadable("A row is cut short or folded: it has fewer cells than the header.", line)
    if layout is None or layout.reordered or not layout.keys:
        raise Unreadable("A row has more cells than the header.", line)
    at = layout.keys[-1]
    return [*pieces[:at], separator.join(pieces[at : at + spare + 1]), *pieces[at + spare + 1 :]]
