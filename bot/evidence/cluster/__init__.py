"""What the live cluster says. It has never been run against RisingWave: see `docs/cluster.md`.

address     RWBOT_CLUSTER_URL, taken apart
statements  all the SQL that is ever sent
connection  one connection, with a deadline that closes it
client      the results, shared between those who ask
snapshot    the rows of one reading, or why there are none
events      the event log: barriers, failures and recoveries
checks      one question each, answered from a snapshot
status      healthy or not, and the error or the playbook that explains it
answering   a playbook's checks, for as far as the catalog settles them
names       what an error's ids stand for, and what depends on that
"""

from typing import TYPE_CHECKING

from bot.settings import Settings

if TYPE_CHECKING:
    from bot.evidence.cluster.client import Cluster


def open_cluster(settings: Settings) -> "Cluster | None":
    """Nothing connects until it is read. Without the setting, the driver is not even loaded."""
    if settings.cluster_url is None:
        return None
    from bot.evidence.cluster.address import Address
    from bot.evidence.cluster.client import Cluster

    return Cluster(Address.parse(settings.cluster_url.get_secret_value()))


def cluster_release(settings: Settings, cluster: "Cluster | None") -> str | None:
    """What the cluster last said that it runs, unless RWBOT_RW_VERSION is set."""
    seen = cluster.release if cluster and settings.follows_cluster else None
    # A nightly build's number, such as v3.1.0-alpha, names nothing that can be indexed.
    return seen if seen and seen.is_final else None


def team_release(settings: Settings, cluster: "Cluster | None") -> str:
    return cluster_release(settings, cluster) or settings.rw_version
