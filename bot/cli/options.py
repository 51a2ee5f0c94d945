"""Options that several commands share."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import warn
from bot.releases import Release

if TYPE_CHECKING:
    from bot.evidence.cluster.client import Cluster
    from bot.settings import Settings

# The release is needed before anything is printed, so the cluster is not waited for long.
RELEASE_SECONDS = 1


def ask_release(settings: "Settings", cluster: "Cluster | None" = None) -> str | None:
    """The cluster's release, if that is the one to use."""
    if not settings.follows_cluster:
        return None
    import asyncio

    from bot.evidence.cluster import cluster_release, open_cluster

    cluster = cluster or open_cluster(settings)
    assert cluster
    with suppress(TimeoutError):
        asyncio.run(asyncio.wait_for(cluster.read(), RELEASE_SECONDS))
    if cluster.release is None:
        warn(f"{cluster.name} did not say its release, so I take {settings.rw_version}")
    return cluster_release(settings, cluster)


def _release(value: str | None) -> str | None:
    try:
        return value and Release.parse(value)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


RwVersion = Annotated[
    str | None,
    typer.Option(help="The release to link to, instead of RWBOT_RW_VERSION.", callback=_release),
]
Source = Annotated[
    str | None,
    typer.Option(help="RisingWave's git URL or a local git directory, instead of RWBOT_SOURCE."),
]
