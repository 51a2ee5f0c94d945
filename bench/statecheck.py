"""The state check's speed and memory: `python -m bench.statecheck [speed | memory [WORD]]`."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bot.statecheck import MAX_DUMP_BYTES, check
from bot.statecheck.readers.lines import MOST_LINES
from tests.statecheck import printers as p

ROWS = 32_768
RUNS = 3
TARGET_SECONDS = 3.0
TARGET_MB = 200

TABLES: dict[str, tuple[tuple[str, ...], p.Rows, str]] = {
    "vnodes": (p.ARRANGEMENT, [(n, f"key-{n}", n % 2 == 0, n) for n in range(ROWS)], "ok"),
    "bad vnodes": (p.ARRANGEMENT, [(n, f"key-{n}", True, None) for n in range(ROWS)], "invalid"),
    "splits": (
        p.PARALLEL,
        [
            (n, True, n, *({"Postgres": {"lsn": 10 * n + end, "txid": n}} for end in (1, 9)))
            for n in range(1, ROWS + 1)
        ],
        "ok",
    ),
}


def seconds_to_check(text: str, verdict: str) -> float:
    """Return the least processor time of a few runs, which other programs disturb least."""
    assert len(text.encode()) <= MAX_DUMP_BYTES
    times = []
    for _ in range(RUNS):
        started = time.process_time()
        report = check(text, "v3.0.3")
        times.append(time.process_time() - started)
        assert (report.verdict, report.rows_read) == (verdict, ROWS), report.cause
    return min(times)


def speed() -> int:
    print(f"| Format | {' | '.join(TABLES)} |\n|---|{'---:|' * len(TABLES)}")
    slowest = 0.0
    for name, printer in p.PRINTERS.items():
        times = [seconds_to_check(printer(c, rows), want) for c, rows, want in TABLES.values()]
        print(f"| {name} | {' | '.join(f'{seconds:.2f} s' for seconds in times)} |", flush=True)
        slowest = max(slowest, *times)
    return int(slowest >= TARGET_SECONDS)


HEADER = "vnode,id,backfill_finished,row_count\n"
ROW = '{"vnode":1,"id":"a","backfill_finished":true,"row_count":1}'
NESTED = "[" + "[]," * 160_000 + "[]]"


def filled(start: str, piece: Callable[[int], str], end: str = "") -> str:
    """As many pieces as the limits allow."""
    last = piece(999_999)
    count = min(
        (MAX_DUMP_BYTES - 9000) // len(last.encode()), 999_000 // (last.count("\n") or 0.01)
    )
    return start + "".join(map(piece, range(int(count)))) + end


def printed(printer: p.Printer) -> str:
    def rows(count: int) -> p.Rows:
        return [(n, True, n, p.POSTGRES, p.POSTGRES) for n in range(10**5, 10**5 + count)]

    sample = printer(p.PARALLEL, rows(1000))
    times = min(MAX_DUMP_BYTES / len(sample.encode()), MOST_LINES / sample.count("\n"))
    return printer(p.PARALLEL, rows(int(990 * times)))


def largest_dumps() -> Iterator[tuple[str, Callable[[], str]]]:
    """Every format at the limit, then what makes the most objects. An emoji makes Python keep
    the whole text at four bytes a character."""
    for name, printer in (p.PRINTERS | p.LOG_PRINTERS).items():
        yield name, partial(printed, printer)
    log = p.log(p.CDC, [("1", 1, True, 1, None)]) + p.log(p.PARALLEL, [(1, True, 1, None, None)])
    worst: dict[str, tuple[str, Callable[[int], str], str]] = {
        "a million bad rows": (HEADER, lambda n: f"{n % 256},😀{n},t,xx\n", ""),
        "a million partitions": (
            "partition_id,backfill_progress\n",
            lambda n: f"p{n}😀,Finished\n",
            "",
        ),
        "long lines with emoji": ("\t".join(p.SOURCE), lambda n: f"\n😀{n:0200}\tFinished", ""),
        "a million bare rows": ("😀\n", lambda n: f"{n % 256:3} | {n:6} | t | 1\n", ""),
        "a million lines of chat": ("", lambda n: f"hello 😀 x{n}\n", ""),
        "one line of JSON": ("[" + ROW.replace('"a"', '"😀"'), lambda n: "," + ROW, "]"),
        "json_agg": (" json_agg\n----------\n [", lambda n: ROW + ", +\n ", ROW + "]\n(1 row)\n"),
        "empty JSON objects": ("[" + ROW, lambda n: ",{}" * 100, "]"),
        "JSON of empty arrays": ("", lambda n: ROW.replace('"a"', NESTED) + "\n", ""),
        "cells of empty arrays": ("\t".join(p.SOURCE), lambda n: f"\n{n}\t{NESTED}", ""),
        "rows of many cells": ("", lambda n: "1" + ",ab" * 160_000 + "\n", ""),
        "one endless record": ("-[ RECORD 1 ]\n", lambda n: f"c{n} | 1\n", ""),
        "log rows that take turns": ("", lambda n: log, ""),
    }
    for name, parts in worst.items():
        yield name, partial(filled, *parts)


# The kernel's own figure for a child would include this process's memory at the fork.
MEASURED = """
import atexit, re, sys, time
from bot.cli.main import main
status = lambda: open("/proc/self/status").read()
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", status())[1]
atexit.register(lambda: print(peak(), time.process_time(), file=sys.stderr))
main()
"""


def run_check(text: str) -> tuple[float, float, str]:
    """The peak megabytes, processor time and verdict of `rwbot check --json`. Linux only."""
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder, "dump")
        dump.write_bytes(text.encode())
        command = [sys.executable, "-c", MEASURED, "check", "--json", str(dump)]
        done = subprocess.run(command, capture_output=True, text=True)
    kilobytes, seconds = map(float, done.stderr.split())
    report = json.loads(done.stdout)
    return kilobytes / 1024, seconds, report["cause"] or f"{report['rows_read']:,} rows"


def memory(word: str = "") -> int:
    base, most = run_check(HEADER)[0], 0.0
    for name, make in largest_dumps():
        if word in name:
            peak, seconds, outcome = run_check(make())
            print(f"{name:26}{peak - base:5.0f} MB more{seconds:6.1f} s  {outcome}", flush=True)
            most = max(most, peak - base)
    return int(most >= TARGET_MB)


if __name__ == "__main__":
    sys.exit(memory(*sys.argv[2:]) if sys.argv[1:2] == ["memory"] else speed())
