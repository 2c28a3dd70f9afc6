"""Which stored format Redis holds, and whether this release may use it yet."""

from typing import Literal

from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.topology import Topology
from toolbridge.protocol.errors import Refused, SetupError

FORMAT_VERSION = 2
FORMAT_KEY = "toolbridge:format"
# Set before the format is raised, and deleted once all data has that format.
MIGRATING_KEY = "toolbridge:migrating"

Format = Literal["current", "older", "migrating"]


class AwaitingMigration(Refused):
    """An `unavailable` that ends when a backend has migrated the data."""

    def __init__(self, topology: Topology, *, is_under_way: bool) -> None:
        self.is_under_way = is_under_way
        fix = "A backend is migrating it" if is_under_way else "Start a backend, which migrates it"
        message = f"Redis at {topology.address} holds toolbridge data of an earlier release. {fix}."
        super().__init__("unavailable", message)


async def read_format(topology: Topology) -> Format:
    """Marks an empty Redis as today's, and refuses one that a later release has written."""
    client = topology.client
    # Read first, because a full Redis refuses SET.
    stored = await client.get(FORMAT_KEY)
    if not stored:
        # After Redis lost its data, format 1 backends stored their policy again, but no format.
        version = 1 if await client.exists(prefix_of("policy") + "current") else FORMAT_VERSION
        stored = await client.set(FORMAT_KEY, version, nx=True, get=True) or version
    if int(stored) > FORMAT_VERSION:
        raise SetupError(
            f"Redis at {topology.address} holds toolbridge data in format {int(stored)}, and this "
            f"release reads format {FORMAT_VERSION}. Upgrade toolbridge; the data is untouched."
        )
    if int(stored) < FORMAT_VERSION:
        return "older"
    return "migrating" if await client.exists(MIGRATING_KEY) else "current"
