"""Who may read a file, delete it, or go on with its upload."""

import asyncio

from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.files import pins, records
from toolbridge.ledger.files.pins import CallPin, Pin
from toolbridge.ledger.files.records import StoredFile
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import unless_refused
from toolbridge.protocol.files import unknown_file
from toolbridge.protocol.keys import ROOT, Caller, KeyScope

Who = Device | Caller


def device_in(who: Who) -> Device | None:
    return who if isinstance(who, Device) else None


def _is_uploader(file: StoredFile, who: Who) -> bool:
    if isinstance(who, Device):
        return (file.user_id, file.install_id) == (who.user_id, who.install_id)
    is_by_name = file.install_id is None and (file.caller or ROOT.name) == who.name
    return is_by_name and who.covers_user(file.user_id)


def _reaches_all(who: Who, scope: KeyScope, file: StoredFile) -> bool:
    """A key that is only for some tools reaches files through their calls."""
    if isinstance(who, Device):
        return False
    return who.has(scope) and who.tools is None and who.covers_user(file.user_id)


def may_delete(file: StoredFile, who: Who) -> bool:
    return _is_uploader(file, who) or _reaches_all(who, "admin", file)


async def own_upload(store: Store, file_id: str, who: Who) -> StoredFile:
    """An upload that the asker began. It may be finished already."""
    file = await records.read(store, file_id)
    if not _is_uploader(file, who):
        raise unknown_file()
    return file


async def readable_file(store: Store, file_id: str, who: Who) -> StoredFile:
    """A file that the reader may see. Any other is refused exactly as if it did not exist."""
    file = await records.read(store, file_id)
    if not file.sha256 or not await _may_read(store, file, who):
        raise unknown_file()
    return file


async def _may_read(store: Store, file: StoredFile, who: Who) -> bool:
    if _is_uploader(file, who) or _reaches_all(who, "read", file):
        return True
    if isinstance(who, Device):
        if file.user_id == who.user_id and await pins.is_input(store, file.id, who):
            return True
    elif not who.covers_user(file.user_id):
        return False
    async for page in pins.on_file(store, file.id, only_messages=isinstance(who, Device)):
        if any(await asyncio.gather(*(_leads_to(store, file.id, pin, who) for pin in page))):
            return True
    return False


async def _leads_to(store: Store, file_id: str, pin: Pin, who: Who) -> bool:
    """Whether the pin's call or message names the file, and may be read."""
    if isinstance(who, Device):
        return bool(await pins.lifetime(store, file_id, pin, who.user_id))
    if not isinstance(pin, CallPin):
        reads_messages = who.has("turns") or who.has("read")
        return reads_messages and bool(await pins.lifetime(store, file_id, pin))
    with unless_refused("unknown_call"):
        if who.may_read(call := await agent_side.peek(store, pin.call_id)):
            await agent_side.fill_in(store, call)
            return any(file.id == file_id for file in (*call.input_files, *call.files))
    return False
