"""Log triage beside Drain3 and a bare Aho-Corasick pass, and its growth in time and memory.

python bench/triage.py     (needs the `bench` extra, and the release indexed)
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ahocorasick_rs import AhoCorasick
from drain3.drain import Drain

from bot.answer import answer
from bot.catalog import template
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser
from bot.reading.files import texts_in
from bot.settings import load_settings

MB = 2**20
RWBOT = Path(sys.executable).with_name("rwbot")
ROUTINE = [
    "risingwave_meta::barrier::worker: barrier completed epoch={n} elapsed_ms={m}",
    "risingwave_storage::hummock::compactor: finished task {n} with {m} output files",
    "pgwire::pg_server: accept connection peer_addr=10.0.{m}.7:{n}",
    'actor{{otel.name="Actor {m}" actor_id={m}}}:executor{{otel.name="Source {n:X}"}}: '
    "risingwave_stream::executor::source: split assignment changed split={m}",
]


def write_log(path, size, errors, error_share, vary_words):
    """Routine lines and 40 kinds of error. Each error line has a query id of its own."""
    chance = random.Random(1)
    kinds = [" ".join(error.split()) for error in chance.sample(errors, 40)]
    with path.open("w") as log:
        line_number = written = 0
        while written < size - 2000:
            line_number += 1
            stamp = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(1.77e9 + line_number / 50))
            n, m = chance.randrange(10**6), chance.randrange(250)
            if chance.random() < error_share:
                span = f'stage{{query_id="{chance.getrandbits(64):x}" actor_id={m}}}'
                entry = f"ERROR {span}: risingwave_stream::task: error={chance.choice(kinds)}"
                if vary_words:
                    entry += " column=" + "".join(chance.choices("klmnopqrstuvw", k=12))
            else:
                entry = " INFO " + chance.choice(ROUTINE).format(n=n, m=m)
            written += len((line := f"{stamp}.{n:06}Z {entry}\n").encode())
            log.write(line)


def write_export(log, path):
    """The same lines, newest first, as Loki's API gives them: one stream on one line of JSON."""
    values, size = [], 0
    for number, line in enumerate(log.read_text().splitlines()):
        values.append([str(1_770_000_000 * 10**9 + number * 20_000_000), line])
        if (size := size + len(json.dumps(values[-1])) + 2) > 100 * MB - 10_000:
            break
    stream = {"stream": {"pod": "compute-0"}, "values": values[::-1]}
    path.write_text(json.dumps({"data": {"result": [stream]}}))


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def triage(diagnoser, path):
    with path.open("rb") as file:
        assert answer(diagnoser, texts_in(file, []), []).diagnosis.confident


def drain(path):
    """Drain3's parse tree alone, with no masking or persistence, and each line's time cut off."""
    miner = Drain()
    with path.open() as lines:
        for line in lines:
            miner.add_log_message(line[28:])


def scan(automaton, path):
    with path.open("rb") as file:
        for text in texts_in(file, []):
            for chunk in text.chunks:
                automaton.find_matches_as_indexes(chunk)


def peak_megabytes(path):
    # `wait4` would count this process's own memory, which a forked child starts with.
    child = subprocess.Popen([RWBOT, "explain", "--file", path], stdout=subprocess.DEVNULL)
    peak = 0
    while child.poll() is None:
        status = Path(f"/proc/{child.pid}/status").read_text()
        peak = max([peak, *(int(row.split()[1]) for row in status.split("\n") if "VmHWM" in row)])
        time.sleep(0.05)
    return peak / 1024


def main():
    diagnoser = Diagnoser(Library.open(load_settings()))
    diagnoser.warm_up()
    entries = diagnoser.library.catalog().entries
    automaton = AhoCorasick([max(template.split(e.template)[0], key=len) for e in entries])
    records = diagnoser.library.knowledge.records.values()
    errors = sorted(r.example for r in records if "panicked" not in r.example)
    for share, vary_words in ((0.05, False), (0.5, False), (0.05, True), (0.5, True)):
        with tempfile.TemporaryDirectory() as folder:
            small, large = Path(folder, "small.log"), Path(folder, "large.log")
            write_log(small, 10 * MB, errors, share, vary_words)
            write_log(large, 100 * MB, errors, share, vary_words)
            ours = min(seconds(lambda path=small: triage(diagnoser, path)) for _ in range(3))
            tenfold = min(seconds(lambda path=large: triage(diagnoser, path)) for _ in range(2))
            peer = min(seconds(lambda path=small: drain(path)) for _ in range(3))
            bare = min(seconds(lambda path=small: scan(automaton, path)) for _ in range(3))
            print(
                f"{share:.0%} errors{', each with a new word' * vary_words}: "
                f"triage {10 / ours:.0f} MB/s, Drain3 {10 / peer:.0f} MB/s "
                f"(×{peer / ours:.1f}), Aho-Corasick {10 / bare:.0f} MB/s (×{bare / ours:.2f}); "
                f"100 MB takes ×{tenfold / ours:.1f} the time of 10 MB, "
                f"and {peak_megabytes(large):.0f} MB of memory"
            )
            if not vary_words:
                write_export(large, export := Path(folder, "export.json"))
                taken = seconds(lambda path=export: triage(diagnoser, path))
                print(
                    f"  as a JSON export of 100 MB: {taken:.1f} s "
                    f"and {peak_megabytes(export):.0f} MB of memory"
                )


if __name__ == "__main__":
    main()
