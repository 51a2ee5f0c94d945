"""`rwbot doctor`: checks the set-up, and says how to mend it."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import typer

from bot.cli.terminal import printable
from bot.errors import UserError
from bot.releases import Release

if TYPE_CHECKING:
    from bot.settings import Settings


def doctor() -> None:
    """Check the tokens, scopes, disk, database, records, index and cluster.

    Exits with 1 on a fault.
    """
    import asyncio

    from bot.settings import load_settings

    if not asyncio.run(_all_pass(load_settings())):
        raise typer.Exit(1)


async def _all_pass(settings: "Settings") -> bool:
    checks: dict[str, Callable[[Settings], Awaitable[str]]] = {
        "Bot token and scopes": _bot_token,
        "Connection": _connection,
        "Disk": _disk,
        "Database": _database,
        "Records": _records,
        "Index": _index,
    }
    if settings.cluster_url:
        checks["Cluster"] = _cluster
    passed = True
    for name, check in checks.items():
        try:
            mark, said = typer.style("ok  ", fg="green"), await check(settings)
        except UserError as error:
            mark, said, passed = typer.style("FAIL", fg="red"), str(error), False
        typer.echo(f"{mark}  {name}: {printable(said)}")
    typer.echo(_pictures())
    return passed


def _pictures() -> str:
    """All else works without Tesseract, so its absence is no fault."""
    from bot.reading import pictures

    if pictures.can_read():
        return f"{typer.style('ok  ', fg='green')}  Screenshots: read with Tesseract"
    said = f"not read. To read them, {pictures.HOW_TO_INSTALL}"
    return f"{typer.style('note', fg='yellow')}  Screenshots: {said}"


async def _bot_token(settings: "Settings") -> str:
    from bot.slack.api import SlackApi
    from bot.slack.runtime import credentials

    token = credentials.bot_token(settings)
    async with credentials.new_session() as session:
        signed_in = await credentials.sign_in(SlackApi(token, settings.slack_api_url, session))
    if missing := signed_in.missing_scopes:
        needs = ", ".join(f"{scope} (to {credentials.SCOPES[scope]})" for scope in missing)
        raise UserError(f"the app lacks {needs}. Add under OAuth & Permissions, and reinstall it.")
    return f"signed in as {signed_in.me.user_id}"


async def _connection(settings: "Settings") -> str:
    from bot.slack.api import SlackApi
    from bot.slack.runtime import credentials

    token = credentials.app_token(settings)
    if token is None:
        return "HTTP mode. Only a request from Slack can test SLACK_SIGNING_SECRET"
    async with credentials.new_session() as session:
        await credentials.check_app_token(SlackApi(token, settings.slack_api_url, session), token)
    return "Socket Mode, and Slack accepts SLACK_APP_TOKEN"


async def _disk(settings: "Settings") -> str:
    from bot import disk

    try:
        disk.check_data_folder(settings.data_dir, may_be_read_only=bool(settings.database_url))
        disk.check_temporary_folder()
    except UserError as error:
        raise UserError(f"{error}. Make room, or move it: RWBOT_DATA_DIR, TMPDIR.") from None
    return "the data folder and the temporary folder are not full"


async def _database(settings: "Settings") -> str:
    from bot.store import open_store
    from bot.store.database import DATABASE_ERRORS, reason_of
    from bot.text import counted

    try:
        async with open_store(settings) as store:
            await store.jobs.check_writable()
            waiting = counted(await store.jobs.depth(), "job")
            return f"{store.engine.dialect.name}, up to date, {waiting} waiting"
    except UserError as error:
        raise UserError(f"{error}. Check that setting, and that this host may use it.") from None
    except DATABASE_ERRORS as error:
        raise UserError(f"cannot be written to: {reason_of(error)}") from None


async def _records(settings: "Settings") -> str:
    from bot.catalog.knowledge import load_knowledge

    knowledge = load_knowledge(settings.knowledge_dir)
    if knowledge.problems:
        listed = "".join(f"\n        {problem}" for problem in knowledge.problems)
        raise UserError(f"these are skipped until you mend them:{listed}")
    return f"{len(knowledge.records)} loaded, {len(knowledge.team_ids)} of them your team's"


async def _index(settings: "Settings") -> str:
    from bot.catalog.index import IndexFolder
    from bot.evidence.cluster import open_cluster, team_release

    cluster = open_cluster(settings) if settings.follows_cluster else None
    if cluster:
        await cluster.read()
    folder, wanted = IndexFolder(settings.data_dir), team_release(settings, cluster)
    release = Release(wanted).among(folder.versions()) or wanted
    index = folder.load(release)
    if index is None:
        raise UserError(
            f"{release} is not indexed, so only errors with a record are known. "
            f"Run `rwbot index {release}`; it needs access to RWBOT_SOURCE."
        )
    return f"{release}, {len(index.messages):,} messages"


async def _cluster(settings: "Settings") -> str:
    from bot.evidence.cluster import open_cluster, statements, team_release

    cluster = open_cluster(settings)
    assert cluster
    results = dict((await cluster.read()).results)
    if failure := results[statements.VERSION].failure:
        raise UserError(f"{cluster.name}: {failure}. Check RWBOT_CLUSTER_URL.")
    # One by one, so that each is tried however many hang.
    for statement in statements.SELECTS:
        results[statement] = (await cluster.read(statement)).results[statement]
    said = f"{cluster.name} runs {cluster.release}"
    if not Release(team_release(settings, cluster)).among([cluster.release or ""]):
        said += f", but links and advice are for {settings.rw_version}"
    for statement, result in results.items():
        said += f"\n        {statement.name}: {result.failure or 'works'}"
    if any(result.failure for result in results.values()):
        raise UserError(said)
    return said
