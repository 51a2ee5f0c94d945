"""Asking several providers for evidence, so that none can hold up or break the answer."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Provider:
    # What it does, as it reads after "I could not".
    task: str
    seconds: float
    # Gives None if it has nothing to say.
    find: Callable[[], object]


@dataclass(frozen=True)
class Missing:
    """A provider failed or ran out of time. Silence would read as "nothing to add"."""

    task: str


def gather(providers: Iterable[Provider]) -> tuple[object, ...]:
    started = time.monotonic()
    evidence = []
    for provider, result in [(provider, _start(provider)) for provider in providers]:
        try:
            evidence.append(result.result(max(0, started + provider.seconds - time.monotonic())))
        except Exception:
            log.warning("Could not %s", provider.task, exc_info=True)
            evidence.append(Missing(provider.task))
    return tuple(item for item in evidence if item is not None)


def _start(provider: Provider) -> Future[object]:
    result: Future[object] = Future()

    def run() -> None:
        try:
            result.set_result(provider.find())
        except Exception as error:
            result.set_exception(error)

    # A daemon, so that one which hangs cannot keep the process alive.
    threading.Thread(target=run, daemon=True).start()
    return result
