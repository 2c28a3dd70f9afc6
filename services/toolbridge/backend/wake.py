"""The wake webhook: tells an app that a call waits for an offline install, so it can send a push.

The relay only notes waiting calls in Redis. Every backend then sends those that are due, signed
by the Standard Webhooks convention, until the receiver accepts or the call stops waiting.
"""

import asyncio
import base64
import contextlib
import hmac
import time
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import aiohttp

from toolbridge.backend.service import Backend
from toolbridge.ledger.calls import wakes
from toolbridge.ledger.calls.wakes import DueWake
from toolbridge.ledger.feed.changes import Change
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.wake import WaitingCall, WakeEvent
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import backoff
from toolbridge.runtime.supervisor import report_progress
from toolbridge.runtime.tasks import wait_for

_ANSWER_SECONDS = 10.0
_HOLD_SECONDS = _ANSWER_SECONDS + 2
_MAX_RETRY_SECONDS = 300.0
_LOOK_SECONDS = 1.0
# An install that is online when a call appears may leave without taking it.
_RECHECK_SECONDS = 3.0
_IN_FLIGHT_PER_SHARD = 4
_MIN_KEY_BYTES = 24


class _Failure(NamedTuple):
    cause: str
    pause: float = 0  # that the receiver asks for
    is_gone: bool = False


class WakeWebhook:
    """Sends the webhook.

    `secret` may hold several, separated by commas or spaces; each signs every request.
    """

    def __init__(self, url: str, secret: str | None) -> None:
        if not url.startswith(("http://", "https://")):
            raise SetupError("--wake-url must start with https:// or http://.")
        self._url = url
        self._keys = [_key_in(each) for each in (secret or "").replace(",", " ").split() or [""]]

    def attach(self, backend: Backend) -> None:
        queue = _Queue(backend.hub.store, self)
        backend.reactions.append(queue.note_waiting_calls)
        backend.background["wake"] = queue.send_forever

    async def send(self, http: aiohttp.ClientSession, wake: DueWake) -> _Failure | None:
        """Make one attempt to deliver a wake."""
        webhook_id, now = f"wake_{wake.call.id}_{wake.call.revision}", str(int(time.time()))
        body = encode(_event_of(wake))
        signed = f"{webhook_id}.{now}.".encode() + body
        signatures = (base64.b64encode(hmac.digest(key, signed, "sha256")) for key in self._keys)
        headers = {
            "content-type": "application/json",
            "webhook-id": webhook_id,
            "webhook-timestamp": now,
            "webhook-signature": " ".join(f"v1,{each.decode()}" for each in signatures),
        }
        try:
            async with http.post(
                self._url, data=body, headers=headers, allow_redirects=False
            ) as response:
                if 200 <= response.status < 300:
                    return None
                pause = _seconds_in(response.headers.get("retry-after", ""))
                return _Failure(f"status {response.status}", pause, response.status == 410)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            return _Failure(type(error).__name__)  # its text can quote a secret in the URL


class _Queue:
    def __init__(self, store: Store, webhook: WakeWebhook) -> None:
        self._store = store
        self._webhook = webhook
        self._in_flight = dict.fromkeys(SHARDS, 0)
        self._ready: set[str] = set()  # shards worth a look before the next round
        self._has_ready = asyncio.Event()

    async def note_waiting_calls(self, changes: list[Change]) -> None:
        latest = {change.head.id: change for change in changes}.values()
        waiting = [each for each in latest if each.status.state in ("awaiting_consent", "queued")]
        await asyncio.gather(
            *(
                wakes.watch(self._store, each.head, 0 if each.offline else _RECHECK_SECONDS)
                for each in waiting
            )
        )
        for change in waiting:
            if change.offline:
                self._look_soon(shard_of(change.head.user_id))

    def _look_soon(self, shard: str) -> None:
        self._ready.add(shard)
        self._has_ready.set()

    async def send_forever(self) -> None:
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=_ANSWER_SECONDS),
            trust_env=True,
        )
        async with session as http, asyncio.TaskGroup() as tasks:
            next_round = 0.0
            while True:
                report_progress()
                if time.monotonic() >= next_round:
                    next_round = time.monotonic() + _LOOK_SECONDS
                    self._ready.update(SHARDS)
                shards, self._ready = list(self._ready), set()
                self._has_ready.clear()
                taken = await asyncio.gather(*map(self._take, shards))
                for shard, due in zip(shards, taken, strict=True):
                    for wake in due:
                        tasks.create_task(self._deliver(http, shard, wake))
                await wait_for(self._has_ready, next_round - time.monotonic())

    async def _take(self, shard: str) -> list[DueWake]:
        room = _IN_FLIGHT_PER_SHARD - self._in_flight[shard]
        if not room:
            return []
        try:
            due = await wakes.take(
                self._store, shard, most=room, hold=_HOLD_SECONDS, recheck=_RECHECK_SECONDS
            )
        except Refused:
            return []
        self._in_flight[shard] += len(due.wakes)
        if due.more:
            self._look_soon(shard)
        return due.wakes

    async def _deliver(self, http: aiohttp.ClientSession, shard: str, wake: DueWake) -> None:
        retry_in = None
        call, failure = wake.call, await self._webhook.send(http, wake)
        if failure and failure.is_gone:
            log.error("wake_url_gone", call_id=call.id, cause="status 410: correct --wake-url")
        elif failure:
            log.warning("wake_failed", call_id=call.id, attempt=wake.attempt, cause=failure.cause)
            if failure.pause <= max(call.deadline.timestamp() - time.time(), 0):
                retry_in = max(failure.pause, backoff(wake.attempt - 1, 1, _MAX_RETRY_SECONDS))
        with contextlib.suppress(Refused):  # then it is sent again when its hold ends
            await wakes.settle(self._store, wake, retry_in=retry_in)
        self._in_flight[shard] -= 1
        self._look_soon(shard)


def _seconds_in(retry_after: str) -> float:
    """The seconds to wait, from a `Retry-After` header, which is a number or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    with contextlib.suppress(ValueError, OverflowError):
        if date := parsedate_tz(retry_after):
            return mktime_tz(date) - time.time()
    return 0


def _event_of(wake: DueWake) -> WakeEvent:
    call = wake.call
    waiting = WaitingCall(
        call_id=call.id,
        user_id=call.user_id,
        install_id=call.install_id,
        install_ids=wake.install_ids,
        conversation_id=call.conversation_id,
        tool=call.tool,
        state=call.state,
        deadline=call.deadline,
    )
    return WakeEvent(timestamp=call.created_at, data=waiting)


def _key_in(secret: str) -> bytes:
    with contextlib.suppress(ValueError):
        key = base64.b64decode(secret.removeprefix("whsec_"), validate=True)
        if len(key) >= _MIN_KEY_BYTES:
            return key
    raise SetupError(
        f"--wake-url needs TOOLBRIDGE_WAKE_SECRET: `whsec_` and at least {_MIN_KEY_BYTES} random "
        'bytes in base64. Make one with: echo "whsec_$(openssl rand -base64 32)"'
    )
