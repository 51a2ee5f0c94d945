"""Work that goes on after a command or a button is acknowledged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.errors import UserError
from bot.present.sections import notice
from bot.slack.api import SlackError
from bot.slack.listeners.answering import tell
from bot.slack.payloads.requests import Caller
from bot.slack.services import Services

log = logging.getLogger(__name__)

MAX_IN_PROGRESS = 100
MAX_SECONDS = 420
APOLOGY_SECONDS = 2

_FAILED = "Sorry, that failed on my side. Please try again."
_RESTARTING = "I am restarting and could not finish that. Please try again in a minute."


class BackgroundTasks:
    """Each caller hears back whatever happens."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, caller: Caller, work: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(self._run(caller, work, len(self._tasks) < MAX_IN_PROGRESS))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def drain(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                # One that was on its way when the bot began to stop may start meanwhile.
                while self._tasks:
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=APOLOGY_SECONDS)

    async def _run(
        self, caller: Caller, work: Callable[[], Awaitable[None]], has_room: bool
    ) -> None:
        try:
            if not has_room:
                raise UserError("I have too much to do just now. Please try again in a minute.")
            async with asyncio.timeout(MAX_SECONDS):
                await work()
            return
        except asyncio.CancelledError:
            said = _RESTARTING
        except UserError as error:
            said = str(error)
        except SlackError as failure:
            said = f"Slack did not let me finish that ({failure.code}). Please try again."
        except Exception:
            log.exception("A command or button failed")
            said = _FAILED
        with suppress(SlackError):
            await tell(self._services.api, caller, notice("failure", said))
            return
        log.warning("Could not tell %s that their request failed", caller.user)
