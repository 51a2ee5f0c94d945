import pytest

from bot.evidence.cluster.address import Address
from bot.evidence.cluster.client import Cluster
from bot.evidence.cluster.statements import FOR_STATUS
from bot.evidence.cluster.status import judge


@pytest.fixture
def client(cluster):
    return Cluster(Address.parse(cluster.url))


@pytest.fixture
def status(client, diagnoser):
    async def read():
        return judge(await client.read(*FOR_STATUS), diagnoser)

    return read
