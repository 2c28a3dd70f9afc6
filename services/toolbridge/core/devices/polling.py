"""Calls for a device that has no socket and asks for them instead."""

import asyncio
import contextlib
import functools
import re
from time import monotonic

from msgspec.structs import replace

from toolbridge.core.calls.reading import MAX_PAGE_BYTES, read_page
from toolbridge.core.devices.delivery import may_yet_start
from toolbridge.core.hub import Hub
from toolbridge.ledger.calls import of_install
from toolbridge.ledger.installs import registry
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Call, PolledCalls
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import KIB
from toolbridge.runtime.tasks import wait_for

# A phone can fall asleep without closing its request, and counts as online until that ends.
MAX_POLL_SECONDS = 50.0
_SHUTDOWN_CHECK_SECONDS = 1.0
# The time from which changes are unread; and after a full page, how far the open calls were read.
_CURSOR = re.compile(r"([0-9]{1,16})(?:-([0-9]{1,16}))?")
_PAST_ALL_OPEN_CALLS = 10**16 - 1
# A device acts on a page only when all of it has come. Level 1 may not expect pages.
_PAGE_BYTES = 240 * KIB


class _HeldPoll:
    """Stands in for a connection while a poll waits. Any notice makes the poll read again."""

    def __init__(self, hub: Hub, device: Device) -> None:
        self._sessions = hub.sessions
        self._connection = hub.sessions.new_connection()
        self.device = replace(device, connection=self._connection)
        self.may_have_changed = asyncio.Event()
        hub.sessions.add(self._connection, self)

    def catch_up(self) -> None:
        self.may_have_changed.set()

    revoked = catch_up

    def hear(self, call: Call) -> None:
        self.catch_up()

    def hear_of_offer(self, call: Call, *, in_catalog: bool) -> None:
        self.catch_up()

    def close(self) -> None:
        self._sessions.remove(self._connection)


async def poll_calls(
    hub: Hub, device: Device, *, after: str | None, wait: float, level: int
) -> PolledCalls:
    """The open calls, or with `after` what changed since. Waits while there are none."""
    hub.limits.check_ids(user_id=device.user_id, install_id=device.install_id)
    if after and not _CURSOR.fullmatch(after):
        raise Refused("bad_request", "`after` is not a cursor that this route gave")
    page = await _read(hub, device, after, level)
    if page.calls or not wait:
        return page
    give_up_at = monotonic() + min(wait, MAX_POLL_SECONDS)
    with contextlib.closing(_HeldPoll(hub, device)) as poll:
        await registry.connect(hub.store, poll.device)
        changed = poll.may_have_changed
        changed.set()  # since the first read
        while True:
            left = give_up_at - monotonic()
            is_over = left <= 0 or hub.waiters.released
            if is_over or await wait_for(changed, min(left, _SHUTDOWN_CHECK_SECONDS)):
                changed.clear()
                page = await _read(hub, device, after, level)
                if page.calls or is_over:
                    return page


async def _read(hub: Hub, device: Device, after: str | None, level: int) -> PolledCalls:
    store, calls = hub.store, dict[str, Call]()
    room, fills_in = (_PAGE_BYTES, may_yet_start) if level >= 2 else (MAX_PAGE_BYTES, None)
    read_some = functools.partial(read_page, store, without_output=True, fills_in=fills_in)
    connected = await registry.connect(store, device)
    cursor = _CURSOR.fullmatch(after or f"{connected.at}-0")
    assert cursor
    # No session holds this device's declarations, to store them again when Redis has lost them or
    # the policy admits others.
    tag = connected.declared and hub.toolbox.tag
    since, position = int(cursor[1]), int(cursor[2] or 0)
    # A cursor older than the record of changes, or than the install's tools, could hide a call.
    oldest = max(connected.at - hub.limits.call_retention * 1e6, int(connected.declared or 0))
    wants_open_calls = cursor[2] is not None or since < oldest

    # Walked even if they are not wanted, because this install's presence can release a call.
    next_page = position if connected.has_open_calls else None
    while next_page is not None:
        listed, next_page = await of_install.review(store, device, next_page)
        ids = [each.call_id for each in listed] if wants_open_calls else []
        read, covered, room = await read_some(ids, room=room)
        calls.update((call.id, call) for call in read)
        if room <= 0:
            return PolledCalls([*calls.values()], f"{since}-{listed[covered - 1].order}", tag)

    next_page = since if after else None
    while next_page is not None:
        listed, next_page = await of_install.changed(store, device, next_page)
        ids = [each.call_id for each in listed]
        read, covered, room = await read_some(ids, room=room)
        calls.update((call.id, call) for call in read)
        if room <= 0:
            rest = f"{listed[covered - 1].order + 1}-{_PAST_ALL_OPEN_CALLS}"
            return PolledCalls([*calls.values()], rest, tag)
    return PolledCalls([*calls.values()], str(connected.at), tag)
