"""The audit trail in a fault run: its database, that one's faults, and what it holds at the end."""

import asyncio
import contextlib
import signal
import time

from tests.faults.records import UNKNOWN, Audited, Writer
from tests.support.postgres import PostgresServer
from toolbridge.core.hub import open_hub
from toolbridge.ledger.audit.buffer import backlog
from toolbridge.ledger.feed.changes import relay_delay

DATABASES = ("postgresql", "sqlite", "off")


@contextlib.contextmanager
def open_database(kind, folder):
    """Its URL, and the faults that it can suffer."""
    if kind != "postgresql":
        yield f"sqlite:///{folder}/audit.sqlite" if kind == "sqlite" else "off", {}
        return

    async def kill_database(stage, dice):
        await asyncio.to_thread(server.kill)
        await asyncio.sleep(dice.uniform(0, 2))
        await asyncio.to_thread(server.start)

    async def pause_database(stage, dice):
        server.signal(signal.SIGSTOP)
        await asyncio.sleep(dice.uniform(0.3, 2))
        server.signal(signal.SIGCONT)

    with PostgresServer() as server:
        yield server.url, {fault.__name__: fault for fault in (kill_database, pause_database)}


async def read_trail(stage, patience):
    """Writes down each call's records, once all that has ended so far has had time to arrive."""

    async def buffer_delay(store):
        return (await backlog(store)).age

    with contextlib.suppress(TimeoutError):  # what is missing is then counted
        async with asyncio.timeout(patience), open_hub(stage.redis.url) as hub:
            for delay_of in relay_delay, buffer_delay:
                began = time.monotonic()
                while time.monotonic() - began <= await delay_of(hub.store) + 0.01:
                    await asyncio.sleep(0.05)
    records, cursor = Writer(stage.folder, "trail"), ""
    async with stage.backends[0].bridge() as bridge:
        while cursor is not None:
            page = await bridge.audit(type="call", limit=1000, cursor=cursor)
            for each in page.records:
                records.write(Audited(each.call_id, each.state, each.error_code))
            cursor = page.cursor


def lacks(audited, reports):
    """Whether an ending that was reported of one call is not among the records, by call id."""
    endings = (Audited(e.id, e.state, e.code) for e in reports if e.id and e.state != UNKNOWN)
    return any(ending not in audited.get(ending.key, []) for ending in endings)
