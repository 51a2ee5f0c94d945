"""Times `rwbot explain` on a 50 MB await-tree dump in each form: `python -m bench.await_tree`."""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.outputs import samples as s

SIZE = 50 * 2**20
TARGET_SECONDS, TARGET_MB = 10, 400


def write_dump(path: Path, form: str) -> None:
    """Every actor is late, which is the most work, and the one that holds them up comes last."""

    def trees(count: int) -> list[str]:
        waiting = [
            s.tree(n, f"view_{n // 64}", s.WAITING).replace("00.000s", f"{n % 9973 / 1000:06.3f}s")
            for n in range(1, count)
        ]
        return [*waiting, s.tree(count, s.SINK_DDL, s.FULL_SINK)]

    count = SIZE * 20_000 // len(s.FORMS[form](trees(20_000)))
    path.write_text(s.FORMS[form](trees(count)))


def main() -> int:
    print("| Form | Size | Time | Processor time | Peak memory |\n|---|---:|---:|---:|---:|")
    is_met = True
    for form in s.FORMS:
        with tempfile.TemporaryDirectory() as folder:
            # Written elsewhere, since a child's peak memory starts at its parent's.
            path = Path(folder, "dump")
            writer = multiprocessing.Process(target=write_dump, args=(path, form))
            writer.start()
            writer.join()
            started = time.monotonic()
            command = [sys.executable, "-m", "bot", "explain", "--json", "--file", str(path)]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
                printed = process.stdout.read()
                usage = os.wait4(process.pid, 0)[2]
            seconds, size = time.monotonic() - started, path.stat().st_size / 2**20
        assert json.loads(printed)["playbook"] == "sink-lag"
        busy, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
        print(f"| {form} | {size:.0f} MB | {seconds:.1f} s | {busy:.1f} s | {peak:.0f} MB |")
        is_met &= busy < TARGET_SECONDS and peak < TARGET_MB
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
