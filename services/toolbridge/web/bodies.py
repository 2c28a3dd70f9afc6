"""Reading request bodies within a limit, and writing JSON responses."""

from starlette.requests import Request
from starlette.responses import Response

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode


def stated_size(request: Request, max_bytes: int) -> int:
    """The body's length, or 0 if it is not stated. One past the limit is refused unread."""
    return _within(int(request.headers.get("content-length", 0)), max_bytes)


async def read_body(request: Request, max_bytes: int) -> bytes:
    stated_size(request, max_bytes)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _within(len(body), max_bytes)
    return bytes(body)


def _within(size: int, max_bytes: int) -> int:
    if size > max_bytes:
        raise Refused("too_large", f"The request's body is over the limit of {max_bytes} bytes.")
    return size


def json_response(content: object, status: int = 200) -> Response:
    return Response(encode(content), status, media_type="application/json")
