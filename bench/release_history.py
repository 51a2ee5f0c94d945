"""The release history: build times, size on disk, what a fetch transfers, and time per card.

    python bench/release_history.py ~/risingwave v2.5.3 v1.0.0

The source is a local repository. Each history is built in a new data folder.
"""

import argparse
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.catalog.git import open_repository
from bot.catalog.history import scope
from bot.catalog.history.build import update_history
from bot.catalog.history.elsewhere import find_elsewhere
from bot.catalog.history.reader import current_history
from bot.catalog.history.schema import history_file
from bot.catalog.index import IndexFolder
from bot.catalog.indexing import build_index
from bot.catalog.knowledge import load_knowledge
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser
from bot.evidence.upgrade import upgrade_for
from bot.releases import Release, newest_first


@contextmanager
def timed(label: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"  {label}: {wall:.1f} s, of which CPU {cpu:.1f} s", flush=True)


def report_each(label: str, calls: list[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        start = time.process_time()
        call()
        times.append(1000 * (time.process_time() - start))
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"  {label}: median {median:.1f} ms, p99 {p99:.1f} ms, most {max(times):.1f} ms of CPU")


def forget_newest_release(data: Path) -> str:
    """So that the next update finds it new: its tag, and the commits since the one before."""
    history = current_history(data)
    assert history
    before, newest = [r for r in history.releases if r.endswith(".0")][-2:]
    was, now = history.point(before), history.point(newest)
    assert was and now
    with closing(sqlite3.connect(history_file(data))) as db, db:
        masks = db.execute("SELECT commit_id, mask FROM changes").fetchall()
        ids = {id for id, m in masks if now.has(int(m, 16)) and not was.has(int(m, 16))}
        listed = ",".join(map(str, ids))
        db.execute(f"DELETE FROM edits WHERE commit_id IN ({listed})")
        db.execute(f"DELETE FROM commits WHERE id IN ({listed})")
        db.execute("DELETE FROM releases WHERE name = ?", [newest])
    return f"{newest} with its {len(ids)} changes"


def packed_megabytes(source: str, revisions: list[str]) -> float:
    """The pack that git's server would make. Blobs that this repository lacks are not counted."""
    pack = "pack-objects --stdout --revs --thin --delta-base-offset --missing=allow-any -q"
    command = ["git", "-C", source, *pack.split()]
    done = subprocess.run(command, input="\n".join(revisions).encode(), stdout=subprocess.PIPE)
    done.check_returncode()
    return len(done.stdout) / 1e6


def report_fetch(source: str, since: Release) -> None:
    def git(*arguments: str) -> list[str]:
        return subprocess.check_output(["git", "-C", source, *arguments], text=True).split()

    assert since.line
    with open_repository(source) as repository:
        refs = scope.refs_since(repository, since.line)
    tips = [id for _, id in refs.values()]
    oldest = [name for name in newest_first(refs) if name.is_tag][-1]
    edge = git("rev-list", f"--skip={scope.BRANCH_DEPTH - 1}", "-1", refs[oldest][1])
    first = packed_megabytes(source, [*(f"--shallow {commit}" for commit in edge), *tips])
    day = 24 * 3600
    month_ago = int(git("log", "-1", "--format=%ct", "main")[0]) - 30 * day
    old = [f"^{c}" for tip in tips for c in git("rev-list", "-1", f"--until={month_ago}", tip)]
    daily = packed_megabytes(source, tips + old) / 30
    print(f"  a fetch: {first:.0f} MB at first, then {daily:.2f} MB a day, and the list of refs")


def report_cards(data: Path, release: str) -> None:
    """On the example of each record."""
    knowledge, history = load_knowledge(cache_dir=data), current_history(data)
    assert history
    diagnoser = Diagnoser(Library(knowledge, IndexFolder(data), release))
    texts = [record.example for record in knowledge.records.values() if record.example]
    found = [(f, text) for text in texts for f in diagnoser.diagnose(text).findings[:1]]
    cards = [lambda f=f, text=text: upgrade_for(f, release, history, text) for f, text in found]
    report_each(f"added to each of {len(cards)} cards", cards)
    lookups = [lambda text=text: find_elsewhere(text, release, history) for text in texts]
    report_each("looking in other releases", lookups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("since", nargs="+", type=Release.parse)
    arguments = parser.parse_args()
    source = arguments.source
    for since in arguments.since:
        print(f"Since {since}")
        with tempfile.TemporaryDirectory(prefix="rwbot-bench-") as folder:
            data = Path(folder)
            with open_repository(source) as repository:
                IndexFolder(data).save(build_index(repository, since)[0])
            with timed("first build"):
                built = update_history(source, data)
            size = history_file(data).stat().st_size / 1e6
            print(f"  {built.changes} changes, {built.releases} releases, {size:.1f} MB on disk")
            with timed("nothing new"):
                update_history(source, data)
            report_cards(data, since)
            with timed(f"a further release, {forget_newest_release(data)}"):
                update_history(source, data)
            report_fetch(source, since)


if __name__ == "__main__":
    main()
