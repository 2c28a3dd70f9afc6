"""Posts a person's message, with what they attached to it as files."""

import contextlib
import mimetypes
from collections.abc import AsyncIterator

from toolbridge.core.conversations.messages import post_message
from toolbridge.core.files.service import Files
from toolbridge.core.hub import Hub
from toolbridge.dialects.ag_ui import inputs
from toolbridge.dialects.ag_ui.wire import Part, UserMessage
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.conversations import NewMessage, Posted
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused
from toolbridge.protocol.files import MAX_FILES
from toolbridge.protocol.payloads import read_as


async def post_with_files(
    hub: Hub, files: Files | None, device: Device, thread_id: str, message: UserMessage
) -> Posted:
    """Without a file store, the text only says that there was something."""
    content, attached = message.content, list[Part]()
    if files and not isinstance(content, str):
        attached = [part for part in content if inputs.has_data(part)]
        content = [part for part in content if not inputs.has_data(part)]
    if len(attached) > MAX_FILES:
        raise Refused("too_large", f"A message can have {MAX_FILES} files.")
    new = NewMessage(
        id=message.id,
        user_id=device.user_id,
        install_id=device.install_id,
        text=inputs.text_of(content),
    )
    is_needless = False
    try:
        for part in attached:
            assert files
            new.files += (await _store(files, device, part),)
        posted = await post_message(hub, thread_id, new, device=device)
        is_needless = posted.duplicate
    except Refused as refusal:
        is_needless = refusal.code not in UNKNOWN_OUTCOME_CODES
        raise
    finally:
        for file_id in new.files if is_needless else ():
            assert files
            with contextlib.suppress(Refused):
                await files.delete(file_id, device)
    return posted


async def _store(files: Files, device: Device, part: Part) -> str:
    attachment = inputs.attachment_in(part)
    assert attachment

    async def body() -> AsyncIterator[bytes]:
        yield attachment.data

    metadata = read_as(part.metadata, dict[str, object]) or {}
    name = metadata.get("filename")
    if not isinstance(name, str):
        name = part.type[:20] + (mimetypes.guess_extension(attachment.mime_type) or "")
    file = await files.begin(
        device, user_id=None, name=name, mime_type=attachment.mime_type, length=len(attachment.data)
    )
    return (await files.write_whole(file, device, body())).id
