"""An MCP result as a tool's output and attachments."""

import base64
import binascii
import contextlib
import json
from typing import Any

from mcp import types

from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.files import UNKNOWN_TYPE
from toolbridge.worker.mcp.server import ServerError
from toolbridge.worker.results import ToolResult


def result_of(result: types.CallToolResult) -> ToolResult:
    """The output is the structured content, or else the text. Raises if the tool failed."""
    parts = list(map(_part_of, result.content))
    texts = [part for part in parts if isinstance(part, str)]
    attachments = [part for part in parts if isinstance(part, Attachment)]
    structured = result.structured_content
    if result.is_error:
        details = "" if structured is None else json.dumps(structured, ensure_ascii=False)
        raise ServerError("\n".join(texts) or details or "The tool failed.")
    if structured is None or _only_holds_the_blocks(structured, result):
        return ToolResult("\n".join(texts) if texts else None, attachments=attachments)
    if more := [text for text in texts if text and not _repeats(text, structured)]:
        attachments.insert(0, Attachment("text/plain", "\n".join(more).encode()))
    return ToolResult(structured, attachments=attachments)


def _part_of(block: types.ContentBlock) -> str | Attachment:
    if isinstance(block, types.TextContent):
        return block.text
    if isinstance(block, types.ResourceLink):
        return f"Resource {block.name} at {block.uri}" + (
            f": {block.description}" if block.description else ""
        )
    if not isinstance(block, types.EmbeddedResource):
        return _attachment(block.mime_type, block.data)
    if isinstance(block.resource, types.TextResourceContents):
        return f"Resource {block.resource.uri}:\n{block.resource.text}"
    return _attachment(block.resource.mime_type, block.resource.blob)


def _attachment(mime_type: str | None, data: str) -> Attachment:
    try:
        decoded = base64.b64decode("".join(data.split()), validate=True)
    except (binascii.Error, ValueError):
        raise ServerError("The tool ran, but its result has data that is not base64.") from None
    return Attachment(mime_type or UNKNOWN_TYPE, decoded)


def _only_holds_the_blocks(structured: Any, result: types.CallToolResult) -> bool:
    """Whether structured content only repeats the content blocks, as the filesystem server's does.

    A model would otherwise read an image a second time, as base64.
    """
    blocks = [block.model_dump(by_alias=True, exclude_unset=True) for block in result.content]
    return bool(blocks) and structured == {"content": blocks}


def _repeats(text: str, structured: Any) -> bool:
    """Servers give structured content as text too: the whole, one field, or each item of a list."""
    fields = list(structured.values()) if isinstance(structured, dict) else []
    known = [structured, *fields]
    known += [item for each in known if isinstance(each, list) for item in each]
    with contextlib.suppress(ValueError, RecursionError):
        return text in known or json.loads(text) in known
    return False
