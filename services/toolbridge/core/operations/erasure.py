"""Erasing all that is stored about a user. docs/operations.md lists the little that remains."""

import asyncio
import contextlib
import json
import re
from time import monotonic

import msgspec

from toolbridge.core.hub import Hub
from toolbridge.ledger.audit import erasures as audit_erasures
from toolbridge.ledger.bus import streams
from toolbridge.ledger.calls import erasure
from toolbridge.ledger.conversations import records, senders
from toolbridge.ledger.conversations.records import Listing
from toolbridge.ledger.feed import changes, redaction
from toolbridge.ledger.files import records as files
from toolbridge.ledger.redis.clock import clock
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import DEAD_LETTERS_STREAM, OUTCOMES_STREAM, event_stream
from toolbridge.protocol.operations import Erasure

_CATCH_UP_SECONDS = 10.0
_LOOK_AGAIN_SECONDS = 0.02
_FILES_LOOK_AGAIN_SECONDS = 0.25
_ROUNDING = 0.002  # ages come in whole milliseconds
# A dead letter need not be JSON, or whole, so the ids in it are found by a pattern.
_ID_FIELD = re.compile(rb'"(?:id|user_id|target_user_id)"\s*:\s*("(?:[^"\\]|\\.)*+")')


class _OwnedCall(msgspec.Struct):
    user_id: str


async def erase_user(hub: Hub, user_id: str) -> Erasure:
    """Erase a user.

    Safe to repeat, and must be repeated after `unavailable`. Needs a running backend.
    """
    hub.limits.check_ids(user_id=user_id)
    store = hub.store
    installs = await erasure.erase_installs(store, user_id)
    await _backends_catch_up(hub)
    await erase_from_conversations(hub, user_id)
    # An event that was still on the bus, or a turn that was still running, may have made a call.
    installs += await erasure.erase_installs(store, user_id)
    await _backends_catch_up(hub)

    calls = await erasure.purge(store, user_id, "calls")
    await erasure.purge(store, user_id, "revocations")
    await _erase_from_bus(hub, user_id)
    await redaction.redact_feed(store, user_id)
    if hub.policy.audit_buffer_bytes:
        await audit_erasures.request(store, user_id, round(await clock(store, user_id) * 1000))
    await audit_erasures.erase_from_buffer(store, user_id)
    await _erase_files(hub, user_id)
    await _audit_database_forgets(hub, user_id)
    return Erasure(calls=calls, installs=installs)


async def _erase_files(hub: Hub, user_id: str) -> None:
    """Only a backend can reach the bytes, so this waits for as long as one makes progress."""
    remaining, progressed_at = await files.erase(hub.store, user_id), monotonic()
    while remaining:
        if monotonic() - progressed_at > _CATCH_UP_SECONDS:
            raise Refused(
                "unavailable",
                f"The user is erased, but the file store still has {remaining} of their files. "
                "See that a backend runs with --file-store, then erase the user again.",
            )
        await asyncio.sleep(_FILES_LOOK_AGAIN_SECONDS)
        earlier, remaining = remaining, await files.erase(hub.store, user_id)
        progressed_at = monotonic() if remaining < earlier else progressed_at


async def _audit_database_forgets(hub: Hub, user_id: str) -> None:
    """Only a backend can reach the database. The request stays in Redis until one has."""
    give_up_at = monotonic() + _CATCH_UP_SECONDS
    while await audit_erasures.is_requested(hub.store, user_id):
        if monotonic() > give_up_at:
            raise Refused(
                "unavailable",
                "The user is erased, but the audit database still has their records. They go as "
                "soon as a backend reaches it. Erase the user again to see that they have.",
            )
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)


async def erase_from_conversations(hub: Hub, user_id: str) -> int:
    """Erase a user's messages and calls, and the replies to them. Returns from how many."""
    hub.limits.check_ids(user_id=user_id)

    async def erase_in(shard: str) -> int:
        listing, erased = Listing(about=user_id), 0
        while True:
            listed = await records.list_written(hub.store, shard, listing)
            if listed.cursor is None:
                return erased
            for conversation_id in listed.ids:
                await records.erase(hub.store, conversation_id, user_id)
            listing.after, erased = listed.cursor, erased + len(listed.ids)

    await senders.forget_sender(hub.store, user_id)
    return sum(await asyncio.gather(*map(erase_in, SHARDS)))


async def _backends_catch_up(hub: Hub) -> None:
    """Wait until all that has happened so far is handled, so that none of it lands later."""
    began = monotonic()
    while (waited := monotonic() - began) < _CATCH_UP_SECONDS:
        statuses = await streams.event_streams(hub.store, hub.policy.event_streams)
        if max(stream.oldest_age for stream in statuses) + _ROUNDING < waited:
            break
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)
    handled_at = monotonic()
    while monotonic() - began < _CATCH_UP_SECONDS:
        waited = monotonic() - handled_at
        if await changes.relay_delay(hub.store) + _ROUNDING < waited:
            return
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)
    raise Refused(
        "unavailable",
        "The user is only partly erased, because no backend is keeping up with the bus and the "
        "feed. Run `toolbridge check`, then erase the user again.",
    )


async def _erase_from_bus(hub: Hub, user_id: str) -> None:
    store = hub.store
    await records.erase_routes(store, user_id)
    for number in range(hub.policy.event_streams):
        await streams.trim_events(store, event_stream(number))
    async for entry_id, fields in streams.entries_of(store, OUTCOMES_STREAM):
        if msgspec.json.decode(fields[b"call"], type=_OwnedCall).user_id == user_id:
            await streams.drop_entry(store, OUTCOMES_STREAM, entry_id)
    async for entry_id, fields in streams.entries_of(store, DEAD_LETTERS_STREAM):
        if _names(fields[b"event"], user_id):
            await streams.drop_dead_letter(store, entry_id)


def _names(event: bytes, user_id: str) -> bool:
    for quoted in _ID_FIELD.findall(event):
        with contextlib.suppress(ValueError):
            if json.loads(quoted) == user_id:
                return True
    return False
