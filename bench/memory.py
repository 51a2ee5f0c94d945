"""The server's peak memory when the worst arrives together: `python -m bench.memory`.

Index twenty releases first, or as many as you want to try. Linux only.
"""

import asyncio
import gzip
import re
import shutil
import sys
import time
from pathlib import Path

from bench.load import BOT, error_pastes, running
from bench.scratch import scratch_settings
from bench.statecheck import largest_dumps
from bench.triage import MB, write_export, write_log
from bot.catalog.index import IndexFolder
from bot.settings import load_settings
from bot.slack.runtime.credentials import SCOPES
from tests.standin import Slack

MAX_MB = 600
PATIENCE_SECONDS = 900
HARDEST_DUMPS = ("CSV", "one line of JSON", "long lines with emoji", "json_agg")


def peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def uploads(folder: Path, errors: list[str]) -> dict[str, tuple[str, bytes]]:
    """Each file's name, with the words that go with it and its content."""
    log, export = folder / "large.log", folder / "export.json"
    write_log(log, 100 * MB, errors, 0.5, vary_words=True)
    write_export(log, export)
    dumps = dict(largest_dumps())
    return {f"{name}.txt": ("check", dumps[name]().encode()) for name in HARDEST_DUMPS} | {
        "large.log": ("", log.read_bytes()),
        "export.json": ("", export.read_bytes()),
        "export.json.gz": ("", gzip.compress(export.read_bytes(), 1)),
    }


async def main() -> int:
    data, errors = load_settings().data_dir, error_pastes()
    releases = list(IndexFolder(data).versions())
    async with Slack(scopes=tuple(SCOPES)) as slack, scratch_settings(None) as variables:
        scratch = Path(variables["RWBOT_DATA_DIR"])
        for part in ("indexes", "history"):
            shutil.copytree(data / part, scratch / part, dirs_exist_ok=True)
        files, channel = uploads(scratch, errors), slack.channel()

        async def name_every_release() -> None:
            for release, error in zip(releases, errors, strict=False):
                asked = await slack.say(channel, f"we run {release}\n{error}", mention=True)
                await slack.until(lambda asked=asked: asked.thread, PATIENCE_SECONDS)

        async def reload() -> None:
            next((scratch / "indexes").rglob("*.json")).touch()
            await asyncio.sleep(10)
            await name_every_release()

        async def everything_at_once() -> None:
            sent = [
                await slack.say(channel, text, mention=True, files=[slack.file(content, name)])
                for name, (text, content) in files.items()
            ]
            await reload()
            await slack.until(lambda: all(message.thread for message in sent), PATIENCE_SECONDS)

        with running(BOT, variables | slack.environment("socket")) as process:
            await slack.connected()
            print(f"{len(releases)} releases. Peak at the start: {peak_mb(process.pid):.0f} MB")
            for step in (name_every_release, reload, everything_at_once):
                started = time.monotonic()
                await step()
                name, seconds = step.__name__.replace("_", " "), time.monotonic() - started
                print(f"  {name}: {peak_mb(process.pid):.0f} MB ({seconds:.0f} s)", flush=True)
            return int(peak_mb(process.pid) >= MAX_MB)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
