"""Opening a file that the user named, or standard input."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from bot.cli.terminal import warn
from bot.disk import ScratchFile
from bot.errors import UserError
from bot.reading.files import CHUNK_BYTES, TooLarge


@contextmanager
def opened(path: Path | None) -> Iterator[IO[bytes]]:
    """A fault in reading it is raised with the file's name."""
    is_stdin = path is None or str(path) == "-"
    try:
        if path and not is_stdin:
            with path.open("rb") as file:
                yield file
        else:
            if sys.stdin.isatty():
                warn("paste the text, then press Ctrl-D")
            yield sys.stdin.buffer
    except BrokenPipeError:
        raise
    except (UserError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(f"cannot read {'the input' if is_stdin else path}: {cause}") from None


@contextmanager
def seekable(stream: IO[bytes], limit: int) -> Iterator[IO[bytes]]:
    """A pipe is copied aside, as far as the first byte over the limit."""
    if stream.seekable():
        yield stream
        return
    with ScratchFile(CHUNK_BYTES) as copy:
        while chunk := stream.read(CHUNK_BYTES):
            copy.write(chunk)
            if copy.tell() > limit:
                raise TooLarge(limit)
        yield copy
