"""The text in a screenshot, read on this machine by Tesseract."""

import io
import os
import re
import shutil
import struct
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import pairwise
from math import inf
from statistics import median
from typing import IO, TYPE_CHECKING, NamedTuple

from bot.errors import UserError
from bot.reading.lines import level_of
from bot.reading.terminal import starts_afresh

if TYPE_CHECKING:
    from PIL.Image import Image

MAGIC = (b"\x89PNG", b"\xff\xd8\xff")
MAX_BYTES = 20 * 2**20
# A whole 5K screen has 14.7 million.
MAX_PIXELS = 16_000_000
# A screen full of log takes about ten.
MAX_SECONDS = 30
MAX_MEMORY_BYTES = 400 * 2**20
# Tesseract misreads a screen's small type, so a picture is doubled if it stays within this.
MAX_ENLARGED_PIXELS = 9_000_000
MAX_SIDE = 30_000

HOW_TO_INSTALL = "install Tesseract where the bot runs (on Debian, `apt install tesseract-ocr`)"

_DAMAGE = (OSError, ValueError, SyntaxError, struct.error)
_DAMAGED = "it is a picture that is damaged or cut short"
# What Tesseract makes of a terminal's punctuation.
_PLAIN = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "—": "-", "ﬁ": "fi", "ﬂ": "fl"})
_NARROW = set(".,:;")
_SPLIT_NAME = re.compile(r"(?<=\w) ?(: ?:|_) ?(?=\w)")  # risingwave _meta: :barrier
_SPLIT_TIME = re.compile(r"2\d{3} ?- ?\d\d ?- ?\d\d ?T ?\d\d ?: ?\d\d ?: ?\d\d(?: ?\. ?\d+)?")
# Pictures take turns, which bounds their memory together.
_TURN = threading.Lock()


class _Word(NamedTuple):
    left: int
    right: int
    text: str


def can_read() -> bool:
    return shutil.which("tesseract") is not None


def check(file: IO[bytes]) -> None:
    """Raises whatever its size and its header already show."""
    if not can_read():
        raise UserError(f"it is a picture. Paste its text, or {HOW_TO_INSTALL}")
    if file.seek(0, io.SEEK_END) > MAX_BYTES:
        raise UserError(f"it is a picture of over {MAX_BYTES // 2**20} MB; crop it")
    _opened(file)


def text_in(file: IO[bytes]) -> str:
    """A `UserError` says why there is none."""
    with _TURN:
        grey = _dark_on_light(_opened(file))
        grey.save(plain := io.BytesIO(), "PPM")
        lines = _lines_in(_run_tesseract(plain.getvalue()))
    return _laid_out(lines, grey.width)


def _opened(file: IO[bytes]) -> "Image":
    """Reads only its header. `Image.open` would try other formats, and has limits of its own."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    file.seek(0)
    is_png = file.read(4) == MAGIC[0]
    file.seek(0)
    try:
        image = PngImageFile(file) if is_png else JpegImageFile(file)
    except _DAMAGE:
        raise UserError(_DAMAGED) from None
    if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
        raise UserError(f"it is a picture of over {MAX_PIXELS // 10**6} million pixels; crop it")
    return image


def _dark_on_light(image: "Image") -> "Image":
    from PIL import Image, ImageChops, ImageOps, ImageStat

    try:
        image.load()
        # A phone stores its photo of a screen sideways.
        ImageOps.exif_transpose(image, in_place=True)
        image = image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")
    except _DAMAGE:
        raise UserError(_DAMAGED) from None
    red, green, blue = (image.getchannel(band) for band in "RGB")
    shown = image.getchannel("A") if image.mode == "RGBA" else None
    # The channel furthest from the background keeps a red ERROR as plain as the text beside it.
    if ImageStat.Stat(green, shown).median[0] < 128:
        grey = ImageOps.invert(ImageChops.lighter(ImageChops.lighter(red, green), blue))
    else:
        grey = ImageChops.darker(ImageChops.darker(red, green), blue)
    if shown:
        grey.paste(255, mask=ImageOps.invert(shown))
    if 4 * grey.width * grey.height <= MAX_ENLARGED_PIXELS and 2 * max(grey.size) <= MAX_SIDE:
        grey = grey.resize((2 * grey.width, 2 * grey.height), Image.Resampling.BICUBIC)
    return grey


def _run_tesseract(picture: bytes) -> str:
    # Mode 6 reads one block from top to bottom, and so does not take a log's times for a column.
    command = ["tesseract", "stdin", "stdout", "--psm", "6", "-c", "tessedit_do_invert=0", "tsv"]
    # It gets none of the bot's tokens.
    kept = {name: os.environ[name] for name in ("PATH", "TESSDATA_PREFIX") if name in os.environ}
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=kept | {"OMP_THREAD_LIMIT": "1"},
    ) as process:
        if sys.platform == "linux":
            import resource

            with suppress(OSError):
                resource.prlimit(process.pid, resource.RLIMIT_DATA, (MAX_MEMORY_BYTES,) * 2)
        try:
            table, _ = process.communicate(picture, MAX_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            raise UserError(f"it is a picture that took over {MAX_SECONDS} s; crop it") from None
    if process.returncode:
        raise UserError("it is a picture that Tesseract failed on; paste its text")
    return table.decode(errors="replace")


def _lines_in(table: str) -> list[list[_Word]]:
    lines: dict[tuple[str, ...], list[_Word]] = {}
    for row in table.splitlines()[1:]:
        cells = row.split("\t")
        if len(cells) == 12 and cells[11].strip():
            left, width = int(cells[6]), int(cells[8])
            lines.setdefault(tuple(cells[:5]), []).append(_Word(left, left + width, cells[11]))
    return list(lines.values())


def _laid_out(lines: list[list[_Word]], width: int) -> str:
    """With their indentation, and with the lines that the window wrapped joined again."""
    if not lines:
        return ""
    letter = median((w.right - w.left) / len(w.text) for line in lines for w in line) or 1
    left = min(line[0].left for line in lines)
    right = max(line[-1].right for line in lines)
    # The longest line always ends at `right`, but was wrapped only if the window ends there too.
    spare = (width - right - left) / letter
    flush = sum(right - line[-1].right < 0.7 * letter for line in lines)
    is_cut_anywhere = spare < 4 or flush > 2
    may_be_wrapped = is_cut_anywhere or spare < 12
    # Only in fixed-width type is a space as wide as a letter.
    usual_gap = median([b.left - a.right for line in lines for a, b in pairwise(line)] or [0])
    least_space = 1.1 * letter if usual_gap > letter else -inf
    text = ""
    room = inf
    for line in lines:
        gaps = [b.left - a.right for a, b in pairwise(line)]
        words = _mended(line, least_space)
        indent = round((line[0].left - left) / letter)
        first = (line[0].right - line[0].left) / letter
        # A table's rows all end near the same place. A log pads its columns too, but does wrap.
        has_columns = " | " in words or max(gaps, default=0) > 3 * letter
        is_a_row = has_columns and not level_of(words)
        if has_columns or indent > 1 or starts_afresh(words) or room > first + 1:
            text += "\n" + " " * indent + words
        else:
            text += words if is_cut_anywhere and room < 0.7 and not indent else f" {words}"
        room = (right - line[-1].right) / letter if may_be_wrapped and not is_a_row else inf
    return text[1:] + "\n"


def _mended(words: list[_Word], least_space: float) -> str:
    """The room around a narrow mark is easily taken for a space: `javax .management`."""
    line = words[0].text
    for before, word in pairwise(words):
        is_at_a_mark = before.text[-1] in _NARROW or word.text[0] in _NARROW
        is_joined = is_at_a_mark and word.left - before.right < least_space
        line += word.text if is_joined else f" {word.text}"
    line = line.translate(_PLAIN)
    for split in (_SPLIT_NAME, _SPLIT_TIME):
        line = split.sub(lambda found: found[0].replace(" ", ""), line)
    return line
