"""`rwbot serve` with shorter waits: `python launcher.py bot.store.jobs.LEASE_SECONDS=4 ...`."""

import importlib
import logging
import os
import sys
from pathlib import Path

from bot.cli.main import main
from bot.reading import files


def change_constant(change):
    path, _, value = change.partition("=")
    module_name, _, name = path.rpartition(".")
    module = importlib.import_module(module_name)
    assert hasattr(module, name), path
    setattr(module, name, float(value))


def make_logs_last_until(gate):
    """Keeps the processor busy at the end of each log, as a far larger one would."""
    texts_in = files.texts_in

    def read_slowly(*arguments):
        yield from texts_in(*arguments)
        logging.getLogger("bot").info("A log is at the gate")
        while not gate.exists():
            sum(number for number in range(100_000))

    files.texts_in = read_slowly


if __name__ == "__main__":
    if gate := os.environ.get("RWBOT_TEST_LOG_GATE"):
        make_logs_last_until(Path(gate))
    for change in sys.argv[1:]:
        change_constant(change)
    sys.argv[1:] = ["serve"]
    main()
