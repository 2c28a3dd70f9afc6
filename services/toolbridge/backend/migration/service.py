"""Waits until the earlier release has left Redis, and has one backend at a time migrate it."""

import asyncio
import contextlib
import os
from collections.abc import Callable
from time import monotonic

from toolbridge.backend.migration.keys import convert_keys
from toolbridge.core.operations.lease import holding_lease
from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.format import FORMAT_KEY, FORMAT_VERSION, MIGRATING_KEY, read_format
from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.servers import count_old_processes
from toolbridge.ledger.redis.store import Store
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.tasks import first_of, stop_tasks

# Long enough for a process of format 1 to subscribe again, if it had just lost its connection.
_RECONNECT_SECONDS = 3.0
_LOG_SECONDS = 1.0
_SET: Script[None] = Script(__package__, "set", None, replicated=True)

# Is told why the backend is not ready.
Report = Callable[[str], None]


async def migrate(url: str, policy: Policy, *, is_private: bool, report: Report) -> None:
    """Returns once the data is in today's format. It is safe to cut short and to run again.

    `is_private` says that no other process can have been connected to this Redis.
    """
    async with contextlib.AsyncExitStack() as stack:
        store = await Store.open(url, for_migration=True)
        stack.push_async_callback(store.close)
        if await _is_current(store):
            return
        toolbox = Toolbox(policy)
        store.batcher.configure(policy.limits, policy.wait_for_replicas, toolbox.digest)
        report("Another backend is migrating what an earlier release stored.")

        async def work() -> None:
            await _migrate_alone(store, toolbox, 0 if is_private else _RECONNECT_SECONDS, report)

        task = asyncio.create_task(
            holding_lease(store, os.urandom(8).hex(), "policy", "migration", work)
        )
        try:
            while not await first_of(task, timeout=RETRY_SECONDS):
                if await _is_current(store):
                    return
            task.result()
        finally:
            await stop_tasks(task)


async def _is_current(store: Store) -> bool:
    async with store.commands():
        return await read_format(store.topology) == "current"


async def _migrate_alone(store: Store, toolbox: Toolbox, pause: float, report: Report) -> None:
    if await _is_current(store):
        return
    await _until_old_processes_stop(store, report)
    # From here on the earlier release refuses to start.
    for key in MIGRATING_KEY, FORMAT_KEY:
        await store.run(_SET, key, (key, str(FORMAT_VERSION)))
    report("This backend is migrating what an earlier release stored.")
    await asyncio.sleep(pause)
    await _until_old_processes_stop(store, report)

    report("This backend is migrating what an earlier release stored.")
    log.info("migration_started", format=FORMAT_VERSION)
    keys, log_at = 0, 0.0
    async for count in convert_keys(store, toolbox):
        keys += count
        if monotonic() >= log_at:
            log.info("migration_progress", keys=keys)
            log_at = monotonic() + _LOG_SECONDS
    log.info("migration_finished", keys=keys)
    await store.run(_SET, MIGRATING_KEY, (MIGRATING_KEY, None))


async def _until_old_processes_stop(store: Store, report: Report) -> None:
    logged = 0
    while count := await count_old_processes(store):
        reason = (
            "Backends, workers, agents or Bridges of an earlier release are still connected to "
            f"Redis: {count}. Stop them, and this backend migrates their data."
        )
        report(reason)
        if count != logged:
            log.warning("migration_waiting", processes=(logged := count), reason=reason)
        await asyncio.sleep(RETRY_SECONDS)
