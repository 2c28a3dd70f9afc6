"""Who may read a file, and who may go on with an upload. A `device` of None stands for a key."""

import asyncio

from toolbridge.ledger.files import pins, records
from toolbridge.ledger.files.records import StoredFile
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.files import unknown_file


def is_uploader(file: StoredFile, device: Device | None) -> bool:
    if device is None:
        return file.install_id is None
    return (file.user_id, file.install_id) == (device.user_id, device.install_id)


async def own_upload(store: Store, file_id: str, device: Device | None) -> StoredFile:
    """It may be finished."""
    file = await records.read(store, file_id)
    if not is_uploader(file, device):
        raise unknown_file()
    return file


async def readable_file(store: Store, file_id: str, device: Device | None) -> StoredFile:
    """One that the reader may not see is refused exactly as one that does not exist."""
    file = await records.read(store, file_id)
    if not file.sha256 or (device and not await _may_read(store, file, device)):
        raise unknown_file()
    return file


async def _may_read(store: Store, file: StoredFile, device: Device) -> bool:
    if is_uploader(file, device):
        return True
    if file.user_id == device.user_id and await pins.is_input(store, file.id, device):
        return True
    async for page in pins.of_messages(store, file.id):
        lifetimes = (pins.lifetime(store, file.id, pin, device.user_id) for pin in page)
        if any(await asyncio.gather(*lifetimes)):
            return True
    return False
