"""Temporary files, and noticing that a disk is full."""

import errno
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.errors import UserError

PROBE_BYTES = 1024 * 1024

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class ScratchFile(tempfile.SpooledTemporaryFile[bytes]):
    """In memory while it is small. A failed write is a `UserError` that says why."""

    def write(self, data: Any) -> int:
        try:
            written = super().write(data)
            self.flush()
        except OSError as error:
            raise UserError(_fault("temporary", error)) from None
        return written

    def __exit__(self, *_: object) -> None:
        # Closing tries again to write what did not fit.
        with suppress(OSError):
            self.close()


def check_temporary_folder() -> None:
    # Python passes over a full TMPDIR in silence, and may end up in the working folder.
    chosen = os.environ.get("TMPDIR")
    try:
        _probe(Path(chosen) if chosen and Path(chosen).is_dir() else None)
    except OSError as error:
        raise UserError(_fault("temporary", error)) from None


def check_data_folder(folder: Path, may_be_read_only: bool) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _probe(folder)
    except OSError as error:
        if error.errno in _FULL or not may_be_read_only:
            raise UserError(_fault("data", error)) from None


def _probe(folder: Path | None) -> None:
    with tempfile.TemporaryFile(dir=folder) as file:
        # Zeros would take no room on a disk that compresses.
        file.write(os.urandom(PROBE_BYTES))


def _fault(folder: str, error: OSError) -> str:
    """Without the path, since it may be shown in Slack."""
    if error.errno in _FULL:
        return f"the {folder} folder is full ({error.strerror})"
    return f"the {folder} folder is full, missing or read-only"
