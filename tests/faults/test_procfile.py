"""The Procfile under honcho, as on a host that wipes the disk at each restart."""

import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from importlib import metadata

import pytest

from tests.faults.processes import ROOT
from tests.git_server import serve_git
from tests.slack.samples import FINISHED, ROW_COUNT, SEALED


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """A PATH with no git, and a Python that has what requirements.txt lists and nothing else."""
    folder = tmp_path_factory.mktemp("host")
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/*/site-packages")
    for name in re.findall(r"^[\w.-]+", (ROOT / "requirements.txt").read_text(), re.MULTILINE):
        for installed in metadata.distributions(name=name):
            for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
                with suppress(FileExistsError):
                    (packages / top).symlink_to(installed.locate_file(top))
    environment = {"PATH": str(folder / "bin"), "PYTHONPATH": ""}
    for absent in ("git --version", "python -P -c 'import bot'"):
        assert subprocess.run(absent, shell=True, env=environment, capture_output=True).returncode
    return environment


@pytest.fixture
def deploy(bots, indexed, source, host, tmp_path):
    for name in ("Procfile", "bot", "knowledge"):
        (tmp_path / name).symlink_to(ROOT / name)
    command = (sys.executable, "-m", "honcho", "start")

    async def deploy(**how):
        shutil.rmtree(indexed)
        return await bots.start(command=command, RWBOT_SOURCE=server.url, **host, **how)

    with serve_git(source.folder) as server:
        yield deploy
    # Honcho starts the bot in a group of its own, which would outlive a killed honcho.
    for honcho in bots.all:
        if honcho.popen.poll() is None:
            for pid in re.findall(r"started \(pid=(\d+)\)", honcho.output):
                with suppress(ProcessLookupError):
                    os.killpg(int(pid), signal.SIGKILL)


async def test_the_index_is_built_with_no_git_and_no_installed_package(slack, deploy, channel):
    honcho = await deploy()
    await slack.until(lambda: re.search("indexed releases: v3|Could not index", honcho.output))
    assert "Could not index" not in honcho.output
    assert "ledger" in (await slack.reply_to(await slack.say(channel, SEALED.format(1)))).text


async def test_with_postgresql_nothing_is_lost_with_the_disk(slack, replicas, deploy, channel):
    honcho = await deploy(mode="http")
    first = await slack.say(channel, FINISHED)
    await slack.reply_to(first)
    limit = slack.fail("chat.postMessage", "429", times=None, retry_after=2)
    pending = await slack.say(channel, ROW_COUNT)
    await slack.until(lambda: limit.hits)
    await honcho.stop()
    assert "web.1 stopped (rc=0)" in honcho.output

    limit.end()
    honcho = await deploy(like=honcho)
    await slack.until(lambda: "indexed releases: v3.0.3" in honcho.output)
    again, unwritten = [await slack.say(channel, text) for text in (FINISHED, SEALED.format(1))]
    await replicas.assert_each_answered_once(first, pending, again, unwritten)
    assert "Seen before: 1 time" in (await slack.reply_to(again)).text


async def test_with_sqlite_a_late_redelivery_or_edit_makes_no_second_card(
    slack, bots, deploy, channel
):
    honcho = await deploy()
    redelivered, edited = [await slack.say(channel, FINISHED) for _ in range(2)]
    await bots.assert_each_answered_once(redelivered, edited)
    await honcho.stop()

    await deploy(like=honcho)
    await slack.redeliver(redelivered)
    await slack.edit(edited, ROW_COUNT)
    await bots.assert_each_answered_once(redelivered, edited)
    assert "invalid backfill state: row_count" in (await slack.reply_to(edited)).text
