"""Scripts for pins: a file's notes of the calls and messages that name it.

A conversation is in another Cluster slot than a file, so no script can write both. The pin is made
first, and proves nothing: it says where to look.
"""

from collections.abc import AsyncIterator, Awaitable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from toolbridge.ledger.files.records import read_stored_file, shard_of_file
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.shards import shard_of, shard_of_call
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.limits import DAY
from toolbridge.protocol.payloads import encode

# A message can be trimmed from its conversation long before that expires.
_LONGEST_UNCHECKED = DAY


class CallPin(Struct, array_like=True, tag="call"):
    call_id: str


class MessagePin(Struct, array_like=True, tag="message"):
    conversation_id: str
    message_id: str


Pin = CallPin | MessagePin


class DueFile(NamedTuple):
    """`pins` are those to check, each with the time at which it came due."""

    id: str
    pins: list[tuple[Pin, float]]


class _Search(Struct):
    is_found: bool
    after: str | None = None


_read_pin = msgspec.json.Decoder(Pin).decode


def _as_text(pin: Pin) -> str:
    return encode(pin).decode()


def _read_pins(flat: list[bytes]) -> list[tuple[Pin, float]]:
    return [(_read_pin(pin), float(time)) for pin, time in zip(flat[::2], flat[1::2], strict=True)]


def _read_due(answer: list[Any]) -> list[DueFile]:
    return [DueFile(file_id.decode(), _read_pins(pins)) for file_id, *pins in answer]


def _read_pinned(answer: list[Any]) -> tuple[float, tuple[FileInfo, ...]]:
    return float(answer[0]), tuple(read_stored_file(each).info for each in answer[1:])


_PIN = Script(__package__, "pin", read=_read_pinned, replicated=True)
_CONFIRM: Script[None] = Script(__package__, "confirm_pin")
_TAKE_DUE = Script(__package__, "take_due", read=_read_due)
_REVIEW: Script[bool] = Script(__package__, "review", bool, replicated=True)
_ON_FILE: Script[list[Any]] = Script(__package__, "read_pins", read=list)
_CALL_LIFETIME: Script[float] = Script(__package__, "call_lifetime", float, is_bulk=True)
_MESSAGE_LIFETIME: Script[float] = Script(__package__, "message_lifetime", float, is_bulk=True)
_IS_INPUT: Script[_Search] = Script(__package__, "is_input", _Search, is_bulk=True)


def add(
    store: Store, ids: Sequence[str], user_id: str, pin: Pin
) -> Awaitable[tuple[float, tuple[FileInfo, ...]]]:
    """Pin files. Returns the time at which the pin is first checked, and the files."""
    return store.run(_PIN, shard_of(user_id), (ids, user_id, _as_text(pin)))


def confirm(
    store: Store, ids: Sequence[str], user_id: str, pin: Pin, seconds: float
) -> Awaitable[None]:
    return store.run(
        _CONFIRM, shard_of(user_id), (ids, _as_text(pin), min(seconds, _LONGEST_UNCHECKED))
    )


def take_due(store: Store, shard: str) -> Awaitable[list[DueFile]]:
    return store.run(_TAKE_DUE, shard, ())


def review(
    store: Store, file_id: str, checked: Sequence[tuple[Pin, float, float]]
) -> Awaitable[bool]:
    """Each pin comes with its time and its `lifetime`. Returns whether the file is deleted."""
    found = [
        (_as_text(pin), time, min(seconds, _LONGEST_UNCHECKED)) for pin, time, seconds in checked
    ]
    return store.run(_REVIEW, shard_of_file(file_id), (file_id, found))


def lifetime(store: Store, file_id: str, pin: Pin, reader: str | None = None) -> Awaitable[float]:
    """Seconds for which the pin's call or message is still kept, or 0.

    A message counts only for a member.
    """
    if isinstance(pin, CallPin):
        return store.run(_CALL_LIFETIME, shard_of_call(pin.call_id), (pin.call_id,))
    item = pin.conversation_id, pin.message_id, file_id, reader
    return store.run(_MESSAGE_LIFETIME, shard_of(pin.conversation_id), item)


async def on_file(store: Store, file_id: str, *, only_messages: bool) -> AsyncIterator[list[Pin]]:
    cursor = b"0"
    while True:
        item = file_id, cursor.decode(), only_messages
        cursor, page = await store.run(_ON_FILE, shard_of_file(file_id), item)
        yield [pin for pin, _ in _read_pins(page)]
        if cursor == b"0":
            return


async def is_input(store: Store, file_id: str, device: Device) -> bool:
    """Whether the install may still run an open call that has the file as input."""
    page = _Search(False, "0")
    while page.after and not page.is_found:
        page = await store.run(_IS_INPUT, shard_of(device.user_id), (device, file_id, page.after))
    return page.is_found
