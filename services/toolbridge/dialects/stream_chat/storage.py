"""Scripts for the Stream Chat dialect: messages to write, and short notes.

They share one hash tag, which Stream's own rate limits keep far from busy.
"""

import os
from collections.abc import Awaitable, Sequence

import msgspec
from msgspec import UNSET, Struct, UnsetType

from toolbridge.ledger.conversations.reading import record_reader
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import TurnStatus
from toolbridge.protocol.payloads import encode

TAG = "stream-chat"
CHANGES_CHANNEL = "toolbridge:stream-chat"


class LatestTurn(Struct):
    """Where the conversation's log last spoke of the turn that writes a reply."""

    seq: int
    status: TurnStatus
    thread: str | None = None
    replaces: str | UnsetType = UNSET


class Written(Struct, omit_defaults=True):
    """What a message's writers have sent so far. Content is named by digests."""

    stored: str = ""
    text: str = ""
    ending: str = ""
    indicator: str | None = None
    exists: bool = False
    has_steps: bool = False
    parts_placed: int = 0  # the log entry that began the newest part to get a step
    announcements: int = 0
    announce_every: float = 0
    announce_at: float | None = None
    dispatching: str | None = None  # the call whose event may or may not have gone out
    failures: int = 0  # passes in a row that failed
    rejections: int = 0  # those of them in which Stream rejected the message


class HeldMessage(Struct):
    """`repairs` counts the writers that outlived their hold. `started` is its turn's entry."""

    name: str
    holder: str
    version: int
    call_ids: list[str]
    turn: LatestTurn | None
    written: Written
    repairs: int = 0
    started: int = 0

    @property
    def cid(self) -> str:
        return self.name.partition("/")[0]

    @property
    def id(self) -> str:
        return self.name.partition("/")[2]


class Taken(Struct):
    messages: list[HeldMessage]
    next_in: float | None


class Release(Struct):
    """Nobody writes the message for `pause` seconds. If unchanged it is due after `again_in`."""

    pause: float
    again_in: float | None = None
    done_with: Sequence[str] = ()


class _Change(Item):
    name: str
    call_id: str | None = None
    turn: str | None = None
    started: int | None = None


class _Keep(Item):
    name: str
    holder: str
    version: int
    written: str
    seconds: float
    releases: bool = False
    again_in: float | None = None
    done_with: Sequence[str] = ()


class _Notes(Item):
    names: Sequence[str]
    value: str | None = None
    seconds: float | None = None
    if_new: bool = False


_read_message = record_reader(HeldMessage)


def _read_taken(answer: list[bytes]) -> Taken:
    messages = filter(None, map(_read_message, answer[1:]))
    return Taken(list(messages), msgspec.json.decode(answer[0]))


_NOTE: Script[None] = Script(__package__, "note", None)
_TAKE = Script(__package__, "take", read=_read_taken)
_KEEP: Script[bool] = Script(__package__, "keep", bool, replicated=True)
_REMEMBER: Script[str | None] = Script(__package__, "remember", str | None)
# Each webhook event begins with a new note, so a full Redis refuses the event there.
_REMEMBER_NEW: Script[str | None] = Script(__package__, "remember", str | None, adds_data=True)


def note_change(
    store: Store,
    cid: str,
    message_id: str,
    *,
    call_id: str | None = None,
    turn: LatestTurn | None = None,
    started: int | None = None,
) -> Awaitable[None]:
    """Have a message written. A `cid` has no slash."""
    latest = encode(turn).decode() if turn else None
    change = _Change(name=f"{cid}/{message_id}", call_id=call_id, turn=latest, started=started)
    return store.run(_NOTE, TAG, change)


def take(store: Store, *, most: int, seconds: float) -> Awaitable[Taken]:
    item = {"holder": os.urandom(8).hex(), "most": most, "seconds": seconds}
    return store.run(_TAKE, TAG, item)


def renew(store: Store, message: HeldMessage, seconds: float) -> Awaitable[bool]:
    """Saves `message.written`. Returns whether the message is still held."""
    return store.run(_KEEP, TAG, _keeping(message, seconds))


def release(store: Store, message: HeldMessage, how: Release) -> Awaitable[bool]:
    item = _keeping(message, how.pause)
    item.releases, item.again_in, item.done_with = True, how.again_in, how.done_with
    return store.run(_KEEP, TAG, item)


def _keeping(message: HeldMessage, seconds: float) -> _Keep:
    return _Keep(
        name=message.name,
        holder=message.holder,
        version=message.version,
        written=encode(message.written).decode(),
        seconds=seconds,
    )


def recall(store: Store, name: str) -> Awaitable[str | None]:
    return store.run(_REMEMBER, TAG, _Notes(names=[name]))


def remember(
    store: Store, names: Sequence[str], value: str, seconds: float, *, if_new: bool = False
) -> Awaitable[str | None]:
    """Returns what was remembered under the first of the names that had anything."""
    item = _Notes(names=names, value=value, seconds=seconds, if_new=if_new)
    return store.run(_REMEMBER_NEW if if_new else _REMEMBER, TAG, item)
