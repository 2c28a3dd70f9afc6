"""Where a round's events come from: an AG-UI server, or an async generator."""

import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping
from typing import Any

import aiohttp
from ag_ui.core import BaseEvent, Event, EventType, RunAgentInput
from pydantic import TypeAdapter, ValidationError

from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.limits import MIB
from toolbridge.protocol.payloads import read_as

# It may yield events as models, or as the dicts that go on the wire.
Source = Callable[[RunAgentInput], AsyncIterator[BaseEvent | Mapping[str, Any]]]

_EVENTS: TypeAdapter[BaseEvent] = TypeAdapter(Event)
_KNOWN_TYPES = [kind.value for kind in EventType]
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=30, sock_read=300)
_MAX_EVENT_BYTES = 16 * MIB


class RunFailed(Exception):
    """Ends a run with RUN_ERROR. `message` is the runner's own; `detail` may quote anything."""

    def __init__(self, code: str, message: str, detail: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.detail = detail


def cut_short() -> RunFailed:
    return RunFailed("stream_cut", "The agent's stream ended before its run had finished.")


async def events_from(source: Source, input: RunAgentInput) -> AsyncGenerator[BaseEvent, None]:
    """Closes the source however it is left, and skips event types of later AG-UI versions."""
    events = source(input)
    try:
        async for event in events:
            if isinstance(event, BaseEvent):
                yield event
            elif event.get("type") in _KNOWN_TYPES:
                yield _validated(event)
    finally:
        if isinstance(events, AsyncGenerator):
            await events.aclose()


def _validated(event: Mapping[str, Any]) -> BaseEvent:
    try:
        return _EVENTS.validate_python(event)
    except ValidationError as error:
        message = f"The agent sent a malformed {event['type']} event."
        raise RunFailed("bad_event", message, f"{message} {error}") from None


def over_http(url: str, headers: Mapping[str, str]) -> Source:
    if not url.startswith(("http://", "https://")):
        raise SetupError("An AG-UI agent's URL must start with http:// or https://.")
    headers = {"accept": "text/event-stream", "content-type": "application/json", **headers}

    async def ask(input: RunAgentInput) -> AsyncIterator[Mapping[str, Any]]:
        body = input.model_dump_json(by_alias=True, exclude_none=True)
        try:
            # Leaving the block closes the connection, which is how a request is aborted.
            async with (
                aiohttp.ClientSession(timeout=_TIMEOUT) as http,
                http.post(url, data=body, headers=headers) as response,
                contextlib.aclosing(_server_sent(response.content)) as events,
            ):
                if response.status != 200:
                    raise RunFailed("http_error", f"The agent answered HTTP {response.status}.")
                async for event in events:
                    yield event
        except (aiohttp.ClientConnectorError, aiohttp.InvalidURL) as error:
            raise RunFailed("unreachable", "The agent cannot be reached.", str(error)) from None
        except (aiohttp.ClientError, TimeoutError):
            pass
        raise cut_short()  # a reader stops at RUN_FINISHED, and so never comes this far

    return ask


async def _server_sent(stream: aiohttp.StreamReader) -> AsyncGenerator[dict[str, Any], None]:
    unread, data = bytearray(), bytearray()
    async for chunk in stream.iter_any():
        unread += chunk
        if len(unread) + len(data) > _MAX_EVENT_BYTES:
            raise RunFailed("bad_event", f"The agent sent an event over {_MAX_EVENT_BYTES} bytes.")
        if b"\n" not in chunk:
            continue
        *lines, unread = unread.split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                data += line[5:] + b"\n"
            elif not line.strip() and data.strip():
                yield _decoded(data)
                data.clear()


def _decoded(data: bytearray) -> dict[str, Any]:
    if (event := read_as(bytes(data), dict[str, Any])) is None:
        raise RunFailed("bad_event", "The agent sent an event that is no JSON object.")
    return event
