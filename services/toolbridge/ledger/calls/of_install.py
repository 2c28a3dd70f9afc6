"""Scripts that walk one install's calls, a page at a time."""

from collections.abc import Awaitable
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.installs.grants import withdraw_grants
from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store


class Listed(NamedTuple):
    """`order` is the call's position among open calls, or the time of its change."""

    call_id: str
    order: int
    revision: int = 0
    is_running: bool = False


class Page(NamedTuple):
    calls: list[Listed]
    next: int | None


class _Revoked(Struct):
    cancelled: int
    at: float
    after: str | None = None


def _read_page(answer: list[Any]) -> Page:
    calls = [Listed(id.decode(), int(order), *more) for id, order, *more in answer[1:]]
    return Page(calls, answer[0] and int(float(answer[0])))


_REVIEW = Script(__package__, "review", read=_read_page, is_bulk=True)
_CHANGED = Script(__package__, "changed", read=_read_page, is_bulk=True)
_REVOKE: Script[_Revoked] = Script(__package__, "revoke", _Revoked, replicated=True, is_bulk=True)


def review(store: Store, device: Device, after: int, had: str | None = None) -> Awaitable[Page]:
    """The open calls after a position, once they agree with the install's tools and grants.

    `had` names its tools before a declaration, as `connect` gave them.
    """
    item = device.user_id, device.install_id, str(after), had, device.page_id
    return store.run(_REVIEW, shard_of(device.user_id), item)


async def review_all(store: Store, device: Device, had: str | None = None) -> None:
    after: int | None = 0
    while after is not None:
        after = (await review(store, device, after, had)).next


def changed(store: Store, device: Device, since: int) -> Awaitable[Page]:
    item = device.user_id, device.install_id, str(since)
    return store.run(_CHANGED, shard_of(device.user_id), item)


async def revoke(
    store: Store,
    device: Device,
    cause: Literal["revoked", "signed_out", "token_reused"] = "signed_out",
    caller: str | None = None,
) -> int:
    """Revoke an install, and return how many calls were cancelled.

    The default arguments mean that the device signs itself out.
    """
    user_id, shard = device.user_id, shard_of(device.user_id)
    # Before, in case this is cut short; and after, in case the device has granted more meanwhile.
    await withdraw_grants(store, user_id, device.install_id, None, asker=device)
    page = await store.run(_REVOKE, shard, (device, cause, caller))
    cancelled = page.cancelled
    await withdraw_grants(store, user_id, device.install_id, None)
    while page.after:
        page = await store.run(_REVOKE, shard, (device, cause, caller, page.after, page.at))
        cancelled += page.cancelled
    return cancelled
