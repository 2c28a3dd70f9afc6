"""Sends pending message updates to Stream. Any backend may take any message."""

import asyncio
import contextlib

from toolbridge.core.hub import Hub
from toolbridge.dialects.stream_chat import storage
from toolbridge.dialects.stream_chat.api import Rejected, StreamApi, Unavailable
from toolbridge.dialects.stream_chat.settings import StreamSettings
from toolbridge.dialects.stream_chat.storage import HeldMessage, Release
from toolbridge.dialects.stream_chat.writer import HOLD_SECONDS, Writer
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.faults import internal_error
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import RETRY_SECONDS, backoff
from toolbridge.runtime.supervisor import report_progress
from toolbridge.runtime.tasks import wait_for

# Between two updates of a message, while changes pile up. Stream passes on 10 updates a second.
_PACE_SECONDS = 0.2
_MAX_RETRY_SECONDS = 15.0
_LOOK_SECONDS = 30.0  # a wake-up can be lost unnoticed
_MESSAGES_AT_ONCE = 64
_MAX_REJECTIONS = 4


class DueMessages:
    def __init__(self, hub: Hub, api: StreamApi, settings: StreamSettings) -> None:
        self._hub = hub
        self._api = api
        self._settings = settings
        self._writing_count = 0

    async def run(self) -> None:
        self._writing_count = 0  # a run that failed took its writes with it
        with self._hub.store.subscriber.wakeups(storage.CHANGES_CHANNEL) as wakeup:
            async with contextlib.aclosing(self._api), asyncio.TaskGroup() as tasks:
                while True:
                    report_progress()
                    wakeup.clear()
                    messages, next_in = await self._take()
                    for message in messages:
                        self._writing_count += 1
                        writing = tasks.create_task(self._write(message))
                        writing.add_done_callback(lambda _: wakeup.set())
                    await wait_for(wakeup, min(next_in, _LOOK_SECONDS))

    async def _take(self) -> tuple[list[HeldMessage], float]:
        """Take the due messages. Also gives the seconds until it is worth asking again."""
        room = _MESSAGES_AT_ONCE - self._writing_count
        if not room:
            return [], _LOOK_SECONDS
        try:
            taken = await storage.take(self._hub.store, most=room, seconds=HOLD_SECONDS)
        except Refused:
            return [], RETRY_SECONDS
        return taken.messages, _LOOK_SECONDS if taken.next_in is None else taken.next_in

    async def _write(self, message: HeldMessage) -> None:
        writer = Writer(self._hub, self._api, self._settings, message)
        try:
            release = Release(_PACE_SECONDS, await writer.write(), writer.done_with)
            message.written.failures = message.written.rejections = 0
        except Exception as error:
            release = Release(_pause_after(error, message), again_in=0)
            if message.written.rejections >= _MAX_REJECTIONS:  # until it changes
                message.written.rejections, release.again_in = 0, None
        with contextlib.suppress(Refused):  # then it is due again when its hold ends
            await storage.release(self._hub.store, message, release)
        self._writing_count -= 1


def _pause_after(error: Exception, message: HeldMessage) -> float:
    written = message.written
    written.failures += 1
    pause = backoff(written.failures, _PACE_SECONDS, _MAX_RETRY_SECONDS)
    if isinstance(error, Unavailable):
        log.warning("stream_write_delayed", cause=str(error), failures=written.failures)
        if error.may_have_landed:  # so Stream may hold something else than we think
            written.stored = written.text = ""
        return max(pause, error.pause)
    if isinstance(error, Rejected):
        log.error("stream_write_rejected", cause=str(error))
        written.rejections += 1
    elif not isinstance(error, Refused):
        internal_error(error, "stream_write_failed")
    return pause
