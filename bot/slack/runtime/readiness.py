"""Whether a mention could be answered just now."""

import asyncio
import time
from contextlib import suppress

from bot import disk
from bot.errors import UserError
from bot.slack.api import SlackError
from bot.slack.services import Services
from bot.store.database import DATABASE_ERRORS

READY_SECONDS = 2
TOKEN_CHECK_SECONDS = 10


class Readiness:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._check: asyncio.Task[str | None] | None = None
        self._next_token_check = 0.0

    async def fault(self) -> str | None:
        """Anyone may ask, so those who ask together share one check."""
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(self._first_fault())
        return await asyncio.shield(self._check)

    async def _first_fault(self) -> str | None:
        faults = await asyncio.gather(self._disk(), self._database(), self._token())
        return next(filter(None, faults), None)

    async def _disk(self) -> str | None:
        settings = self._services.settings
        try:
            async with asyncio.timeout(READY_SECONDS):
                await asyncio.to_thread(
                    disk.check_data_folder, settings.data_dir, bool(settings.database_url)
                )
                await asyncio.to_thread(disk.check_temporary_folder)
        except UserError as error:
            return str(error)
        except TimeoutError:
            return "the disk does not answer"
        return None

    async def _database(self) -> str | None:
        jobs, fault = self._services.store.jobs, "the database is out of reach"
        with suppress(*DATABASE_ERRORS, TimeoutError):
            async with asyncio.timeout(READY_SECONDS):
                await jobs.depth()
                fault = "the database cannot be written to"
                await jobs.check_writable()
                return None
        return fault

    async def _token(self) -> str | None:
        """An outage of Slack's API is no fault here: events can still be saved for later."""
        api = self._services.api
        if time.monotonic() >= self._next_token_check:
            self._next_token_check = time.monotonic() + TOKEN_CHECK_SECONDS
            with suppress(SlackError, TimeoutError):
                async with asyncio.timeout(READY_SECONDS):
                    await api.call("auth.test")
        return api.token_fault and f"Slack refuses SLACK_BOT_TOKEN ({api.token_fault})"
