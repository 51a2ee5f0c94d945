"""The time to build a card with a thousand and a million sightings: `python -m bench.history`."""

import argparse
import asyncio
import os
import sqlite3
import statistics
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from unittest.mock import patch

import psycopg

from bench.scratch import POSTGRES_HELP, scratch_settings
from bot.answer import Answer, answer
from bot.conversation.analysis import Analyst
from bot.present.error import Audience
from bot.reading.files import Text
from bot.settings import Settings, load_settings
from bot.slack.api import SlackApi
from bot.slack.channels import Channels
from bot.slack.chat import replier
from bot.slack.downloads import Downloader
from bot.slack.indexer import Indexer
from bot.slack.render import render
from bot.slack.runtime import credentials, upkeep
from bot.slack.services import Services
from bot.store import open_store
from tests.standin import BOT_TOKEN, Slack, text_of

SMALL, LARGE = 1_000, 1_000_000
CHANNELS = 19
RUNS = 200
MAX_RATIO = 2.0

PASTE = "Executor error: invalid backfill state: backfill_finished"
# Which of the sightings, numbered n from the oldest, are of the pasted error.
CASES = {
    "1 in 100 is this error": "n % 100 = 0",
    "9 in 10 are this error": "n % 10 > 0",
    "the oldest 9 in 10 are": "n * 10 <= {size} * 9",
}

# Three to a thread. The others are of 500 errors.
_SIGHTINGS = """
INSERT INTO sightings
    (identity, template, release, ids, channel, public, thread_ts, message_ts, reply_ts, seen_at)
WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {size})
SELECT CASE WHEN {is_this} THEN '{identity}' ELSE 'message:' || (n % 500) END,
    'an error', 'v3.0.3', 'actor ' || n, 'C' || substr('' || (100000001 + n / 3 % {channels}), 2),
    TRUE, (1700000000 + n / 3 * 3) || '.000100', (1700000000 + n) || '.000100',
    (1700000000 + n) || '.000200', 1700000000 + n
FROM numbers
"""
_TALLIES = """
INSERT INTO tallies (identity, channel, public, template, total, last_seen)
SELECT identity, channel, public, min(template), count(*), max(seen_at)
FROM sightings GROUP BY identity, channel, public
"""


@asynccontextmanager
async def bot_with_history(
    slack: Slack, postgres: str | None, is_this: str, size: int
) -> AsyncIterator[tuple[Services, Answer]]:
    async with scratch_settings(postgres) as variables, credentials.new_session() as session:
        with patch.dict(os.environ, variables):
            settings = load_settings()
        api = SlackApi(BOT_TOKEN, slack.api_url, session)
        me = (await credentials.sign_in(api)).me
        analyst = Analyst(upkeep.load_diagnoser(settings))
        indexer = Indexer(settings, analyst)
        found = answer(analyst.diagnoser, [Text([PASTE])], [])
        async with open_store(settings) as store:
            sightings = _SIGHTINGS.format(
                size=size,
                is_this=is_this.format(size=size),
                identity=found.diagnosis.findings[0].identity,
                channels=CHANNELS,
            )
            await fill(settings, sightings)
            downloader = Downloader(api, session, BOT_TOKEN, slack.api_url)
            yield (
                Services(settings, me, api, Channels(api), downloader, store, analyst, indexer),
                found,
            )


async def fill(settings: Settings, sightings: str) -> None:
    """On a connection of its own, since the bot's gives up on a statement this long."""
    assert settings.database_url
    url = settings.database_url.get_secret_value()
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file:
            file.executescript(f"PRAGMA cache_size = -500000; {sightings}; {_TALLIES};")
        return
    connection = await psycopg.AsyncConnection.connect(url, autocommit=True)
    # PostgreSQL would soon gather the statistics by itself.
    await connection.execute(f"{sightings}; {_TALLIES}; ANALYZE")
    await connection.close()


async def milliseconds(services: Services, found: Answer, channel: str) -> float:
    place = await services.channels.visibility(channel)
    started = time.perf_counter()
    card = render(
        await replier(services).cards(place, "1800000000.000100", False).error(found, Audience())
    )
    elapsed = time.perf_counter() - started
    assert "Seen before" in text_of({"blocks": card.blocks})
    return 1000 * elapsed


async def compare(slack: Slack, postgres: str | None, is_this: str) -> tuple[float, float]:
    """Medians. The two take turns, so that a busy moment slows both."""
    channel = next(iter(slack.channels))
    async with (
        bot_with_history(slack, postgres, is_this, SMALL) as small,
        bot_with_history(slack, postgres, is_this, LARGE) as large,
    ):
        pairs = [[await milliseconds(*bot, channel) for bot in (small, large)] for _ in range(RUNS)]
    with_small, with_large = map(statistics.median, zip(*pairs, strict=True))
    return with_small, with_large


async def main(postgres: str | None) -> int:
    databases = {"SQLite": None} | ({"PostgreSQL": postgres} if postgres else {})
    print(f"| Database | Sightings | {SMALL:,} | {LARGE:,} | Ratio |\n|---|---|---:|---:|---:|")
    worst = 0.0
    async with Slack(scopes=tuple(credentials.SCOPES)) as slack:
        for number in range(CHANNELS):
            slack.channel(f"team-{number}")
        for database, server in databases.items():
            for case, is_this in CASES.items():
                small, large = await compare(slack, server, is_this)
                times = f"{small:.1f} ms | {large:.1f} ms | {large / small:.2f}"
                print(f"| {database} | {case} | {times} |", flush=True)
                worst = max(worst, large / small)
    return int(worst > MAX_RATIO)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help=POSTGRES_HELP)
    sys.exit(asyncio.run(main(parser.parse_args().postgres)))
