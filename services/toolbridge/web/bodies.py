"""Reading request bodies within a limit, and writing JSON responses."""

from starlette.requests import Request
from starlette.responses import Response

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode


async def read_body(request: Request, max_bytes: int) -> bytes:
    """Refuses a body past the limit without reading it, if it states its length."""
    size = int(request.headers.get("content-length", 0))
    body = bytearray()
    if size <= max_bytes:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                break
    if max(size, len(body)) > max_bytes:
        raise Refused("too_large", f"The request's body is over the limit of {max_bytes} bytes.")
    return bytes(body)


def json_response(content: object, status: int = 200) -> Response:
    return Response(encode(content), status, media_type="application/json")
