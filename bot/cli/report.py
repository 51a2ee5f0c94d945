"""`rwbot report`: where the knowledge falls short of what the team meets."""

from collections import Counter
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import printable, warn
from bot.errors import UserError
from bot.text import counted

if TYPE_CHECKING:
    from bot.settings import Settings
    from bot.store.model import SightingCount, WrongMatch

_QUESTIONS = {"unknown": "error not recognised", "unanswered": "question not understood"}


def report(
    limit: Annotated[int, typer.Option(min=1, help="How many of each to list.")] = 20,
) -> None:
    """List errors that have no record, cards withdrawn as wrong, and unanswered questions.

    Only channels that Slack says are still public count, so it needs SLACK_BOT_TOKEN.
    """
    import asyncio

    from bot.catalog.entry import split_identity
    from bot.catalog.library import Library
    from bot.catalog.playbook import IDENTITY_PREFIX
    from bot.settings import load_settings

    settings = load_settings()
    tallies, wrong_matches, unanswered = asyncio.run(_read(settings))
    catalog = Library.open(settings).catalog()

    unwritten: Counter[str] = Counter()
    for tally in tallies:
        entry = catalog.find(split_identity(tally.identity)[0])
        if not (entry and entry.record) and not tally.identity.startswith(IDENTITY_PREFIX):
            unwritten[tally.template] += tally.total
    typer.secho("Most-seen errors with no record", bold=True)
    for template, count in unwritten.most_common(limit):
        print(printable(f"{count:7,}  {template}"))
    if not unwritten:
        print("  None.")

    typer.secho("\nWrong matches, latest first", bold=True)
    for wrong in wrong_matches[:limit]:
        day = f"{datetime.fromtimestamp(wrong.reported_at, UTC):%Y-%m-%d}"
        thread = f", thread {wrong.thread_ts}" if wrong.thread_ts else ""
        print(
            printable(f"  {day}  {wrong.template}  ({wrong.identity} in {wrong.channel}{thread})")
        )
    if not wrong_matches:
        print("  None.")

    typer.secho("\nQuestions that got no answer", bold=True)
    for kind, count in unanswered.most_common():
        print(f"{count:7,}  {_QUESTIONS[kind]}")
    if not unanswered:
        print("  None.")


async def _read(
    settings: "Settings",
) -> tuple[list["SightingCount"], list["WrongMatch"], Counter[str]]:
    from bot.store import open_store

    async with open_store(settings) as store:
        tallies = await store.sightings.public_tallies()
        wrong_matches = await store.replies.public_wrong_matches()
        questions = await store.questions.public_unanswered()
    channels = {row.channel for row in tallies} | {row.channel for row in wrong_matches}
    channels |= {channel for channel, _, _ in questions}
    public = await _still_public(settings, channels) if channels else set()
    unanswered: Counter[str] = Counter()
    for channel, kind, count in questions:
        if channel in public:
            unanswered[kind] += count
    return (
        [row for row in tallies if row.channel in public],
        [row for row in wrong_matches if row.channel in public],
        unanswered,
    )


async def _still_public(settings: "Settings", channels: set[str]) -> set[str]:
    """The database knows only what a channel was. One that Slack cannot vouch for is left out."""
    from bot.slack.api import SlackApi
    from bot.slack.channels import Channels
    from bot.slack.runtime import credentials

    try:
        async with credentials.new_session() as session:
            api = SlackApi(credentials.bot_token(settings), settings.slack_api_url, session)
            await credentials.sign_in(api)
            known = Channels(api)
            public = {
                channel for channel in channels if (await known.visibility(channel)).is_public
            }
    except UserError as error:
        warn(f"left out every channel, since only Slack can say which are still public. {error}")
        return set()
    if left_out := len(channels - public):
        warn(f"left out {counted(left_out, 'channel')} that Slack does not show as public now")
    return public
