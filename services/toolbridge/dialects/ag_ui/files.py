"""Posts a person's message, with what they attached to it as files."""

import contextlib
import mimetypes
from collections.abc import AsyncIterator

from msgspec import Raw

from toolbridge.core.files.service import Files
from toolbridge.core.hub import Hub
from toolbridge.dialects.ag_ui import inputs
from toolbridge.dialects.ag_ui.wire import Part, UserMessage
from toolbridge.dialects.posting import post_despite_context
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.conversations import NewMessage, Posted
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused
from toolbridge.protocol.files import MAX_FILES
from toolbridge.protocol.payloads import read_as


async def post_with_files(
    hub: Hub,
    files: Files | None,
    device: Device,
    thread_id: str,
    message: UserMessage,
    *,
    context: Raw,
    agent: str | None,
) -> tuple[Posted, Refused | None]:
    """As `post_despite_context`. Without a file store, the text only says what was attached."""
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
        context=context,
        agent=agent,
        page_id=thread_id,
    )
    is_needless = False
    try:
        for part in attached:
            assert files
            new.files += (await _store(files, device, part),)
        posted, problem = await post_despite_context(hub, thread_id, new, device)
        is_needless = posted.duplicate
    except Refused as refusal:
        is_needless = refusal.code not in UNKNOWN_OUTCOME_CODES
        raise
    finally:
        for file_id in new.files if is_needless else ():
            assert files
            with contextlib.suppress(Refused):
                await files.delete(file_id, device)
    return posted, problem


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
