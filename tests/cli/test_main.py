"""What holds for the command as a whole."""

import re
import resource
import subprocess
import sys
from importlib import metadata

from bot.reading.files import CHUNK_BYTES


def test_the_version_is_told_whether_or_not_rwbot_is_installed(rwbot, monkeypatch):
    def not_installed(name):
        raise metadata.PackageNotFoundError(name)

    installed = rwbot("--version")
    monkeypatch.setattr(metadata, "version", not_installed)
    for result in (installed, rwbot("--version")):
        assert result.status == 0
        assert re.fullmatch(r"rwbot \d+\.\d+\.\d+\n", result.out)


def test_with_no_room_for_a_piped_log_explain_says_so_and_exits_with_2(indexed):
    result = subprocess.run(
        [sys.executable, "-B", "-m", "bot", "explain"],
        input=b"line\n" * CHUNK_BYTES,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )
    assert result.returncode == 2
    [line] = result.stderr.decode().splitlines()
    assert "the temporary folder is full" in line
