"""MCP's `tools/list` and `tools/call`, over the ledger."""

import contextlib
import os
from base64 import b64encode
from functools import partial
from importlib.metadata import version
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from msgspec.structs import replace

from toolbridge.agent.arguments import raw_arguments
from toolbridge.agent.observations import Observation, observe
from toolbridge.agent.shown_files import Contents
from toolbridge.core.devices.installs import list_tools
from toolbridge.core.files.service import Files
from toolbridge.core.hub import Hub
from toolbridge.dialects.mcp.callers import Client
from toolbridge.dialects.mcp.open_requests import OpenRequests
from toolbridge.dialects.outages import through_outage
from toolbridge.ledger.redis.shards import call_id_of
from toolbridge.protocol.calls import Attachment, Call, CallRequest
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused, unless_refused
from toolbridge.protocol.tool_formats import in_format
from toolbridge.protocol.tools import Tool
from toolbridge.runtime.tasks import paced
from toolbridge.web.answers import refusal_for

SESSION_HEADER = "mcp-session-id"

Context = ServerRequestContext[Any, Any]

_WAIT_SECONDS = 20.0

_OUTAGE_SECONDS = 30.0
_CANCEL_SECONDS = 5.0
_STATE_NOTES = {
    "awaiting_consent": "Waiting for the person to allow it",
    "queued": "Waiting for the device",
    "running": "Running on the device",
}


class McpTools:
    def __init__(self, hub: Hub, files: Files | None) -> None:
        self._hub = hub
        self._files = files
        self.server: Server[Any] = Server(
            "toolbridge",
            version=version("toolbridge"),
            on_list_tools=self._list,
            on_call_tool=self._call,
        )

    async def cancel(self, client: Client, session_id: str, request_id: object) -> None:
        requests = OpenRequests(self._hub.store, client.user_id, session_id, request_id)
        for call_id in await requests.call_ids():
            with unless_refused("unknown_call"):
                await self._hub.calls.cancel(call_id, client.caller)

    async def _list(self, context: Context, _: object) -> types.ListToolsResult:
        client = _client_of(context)
        try:
            tools = await list_tools(self._hub, client.user_id, client.install_id)
            tools = [tool for tool in tools if client.caller.covers_tool(tool.name)]
            return types.ListToolsResult(tools=[_listed(tool) async for tool in paced(tools)])
        except Exception as error:
            raise MCPError(types.INTERNAL_ERROR, str(_refused(context, error))) from None

    async def _call(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        client = _client_of(context)
        key = f"mcp:{os.urandom(16).hex()}"
        call_id = call_id_of(client.user_id, None, None, key, client.caller.name)
        try:
            client.caller.require("call", "a call")
            request = CallRequest(
                user_id=client.user_id,
                install_id=client.install_id,
                tool=params.name,
                arguments=raw_arguments(params.arguments),
                idempotency_key=key,
            )
            async with self._cancellable(context, call_id):
                call, _ = await self._hub.calls.submit(request, caller=client.caller)
                call = await self._follow(context, call)
                result = _result_of(await self._hub.chunks.as_shown_to_models(call))
                result.content += await self._contents_of(call)
                return result
        except Exception as error:
            return _result_of(_refused(context, error))
        except anyio.get_cancelled_exc_class():
            # The caller has gone, so the device must not start the tool later.
            with anyio.move_on_after(_CANCEL_SECONDS, shield=True), contextlib.suppress(Refused):
                await self._hub.calls.cancel(call_id)
            raise

    async def _contents_of(self, call: Call) -> list[types.ContentBlock]:
        """The contents of the result's small files. The result's text names all of its files."""
        contents = await Contents(self._files.read_whole).of(call.files) if self._files else ()
        return [
            types.TextContent(text=part)
            if isinstance(part, str)
            else _content_of(part, f"toolbridge://calls/{call.id}/files/{number}")
            for number, part in enumerate(Observation("", attachments=contents).parts())
        ]

    def _cancellable(
        self, context: Context, call_id: str
    ) -> contextlib.AbstractAsyncContextManager[None]:
        """A client without a session cancels by hanging up, which needs nothing stored."""
        session_id = context.request and context.request.headers.get(SESSION_HEADER)
        if not session_id:
            return contextlib.nullcontext()
        user_id, store = _client_of(context).user_id, self._hub.store
        return OpenRequests(store, user_id, session_id, context.request_id).including(call_id)

    async def _follow(self, context: Context, call: Call) -> Call:
        """Wait for the end, even of an `async` call: MCP has nowhere to put a later result."""
        progress = _Progress(context)
        while not call.is_final and call.mode != "notify":
            if self._hub.waiters.released:  # this backend is shutting down
                return await self._hub.calls.cancel(call.id)
            await progress.report(call)
            call = await self._next_state(call)
        return call

    async def _next_state(self, call: Call) -> Call:
        read = partial(self._hub.calls.get, call.id, wait=_WAIT_SECONDS, after=call.revision)
        try:
            return await through_outage(self._hub, read, _WAIT_SECONDS + _OUTAGE_SECONDS)
        except Refused as refusal:
            if refusal.code in UNKNOWN_OUTCOME_CODES:
                raise
            # The call was made, so the model must not be told that the tool did not run.
            raise Refused("result_gone", refusal.message) from None


class _Progress:
    """MCP's progress must rise with each report, and a device's need not. It is sent in percent."""

    _NUDGE = 0.001

    def __init__(self, context: Context) -> None:
        self._session = context.session
        self._percent = -self._NUDGE

    async def report(self, call: Call) -> None:
        fraction = call.progress and call.progress.fraction
        self._percent = round(max(100 * (fraction or 0), self._percent + self._NUDGE), 6)
        total = None if fraction is None else max(100, self._percent)
        note = (call.progress and call.progress.message) or _STATE_NOTES[call.state]
        await self._session.report_progress(self._percent, total, note)


def _client_of(context: Context) -> Client:
    assert context.request
    client: Client = context.request.state.client
    return client


def _refused(context: Context, error: Exception) -> Refused:
    assert context.request
    return refusal_for(context.request, error, "mcp_failed").as_error()


def _listed(tool: Tool) -> types.Tool:
    if tool.mode == "notify":  # clients insist on the output that a schema promises
        tool = replace(tool, output_schema=None)
    return types.Tool.model_validate(in_format(tool, "mcp"))


def _result_of(outcome: Call | Refused) -> types.CallToolResult:
    observation = observe(outcome)
    result = types.CallToolResult(
        content=[types.TextContent(text=observation.text)], is_error=observation.is_error
    )
    if isinstance(outcome, Call):
        for number, attachment in enumerate(observation.attachments):
            uri = f"toolbridge://calls/{outcome.id}/attachments/{number}"
            result.content.append(_content_of(attachment, uri))
        if isinstance(output := outcome.output, dict):
            result.structured_content = output
    return result


def _content_of(attachment: Attachment, uri: str) -> types.ContentBlock:
    data, mime_type = b64encode(attachment.data).decode(), attachment.mime_type
    if mime_type.startswith("image/"):
        return types.ImageContent(data=data, mime_type=mime_type)
    if mime_type.startswith("audio/"):
        return types.AudioContent(data=data, mime_type=mime_type)
    resource = types.BlobResourceContents(uri=uri, blob=data, mime_type=mime_type)
    return types.EmbeddedResource(resource=resource)
