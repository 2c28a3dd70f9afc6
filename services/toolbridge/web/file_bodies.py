"""A file's bytes in a request or a response, without ever holding them all."""

import asyncio
import contextlib
import re
from collections.abc import AsyncGenerator, AsyncIterator
from urllib.parse import quote

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.limits import KIB
from toolbridge.web.long_requests import until_client_leaves

# A link that dies says nothing, and its request would keep its bytes unstored for ever.
_SILENCE_SECONDS = 60.0
_WRITE_BYTES = 1024 * KIB
_RANGE = re.compile(r"bytes=(\d{0,18})-(\d{0,18})", re.ASCII)


def stated_size(request: Request) -> int | None:
    size = request.headers.get("content-length")
    return None if size is None else int(size)


def check_unwrapped(request: Request) -> None:
    """A body is stored as it comes, so a wrapping would silently become part of the file."""
    if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        message = "Send the file's bytes as the body, not as a form: with curl, --data-binary."
        raise Refused("bad_request", message)
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise Refused("bad_request", "Send the file's bytes without a `Content-Encoding`.")


async def body_of(request: Request) -> AsyncIterator[bytes]:
    pieces = request.stream()
    while True:
        try:
            async with asyncio.timeout(_SILENCE_SECONDS):
                piece = await anext(pieces, b"")
        except TimeoutError:
            raise ClientDisconnect from None
        if not piece:
            return
        yield piece


def wanted_range(request: Request, file: FileInfo) -> range | None:
    """The byte range that a request asks for.

    None for the whole file, which HTTP allows for several ranges and for a malformed one. An empty
    range cannot be satisfied.
    """
    found = _RANGE.fullmatch(request.headers.get("range", ""))
    if not found or request.headers.get("if-range") not in (None, _etag_of(file)):
        return None
    first, last = found.groups()
    if not first:
        return range(max(0, file.size - int(last)), file.size) if last else None
    if last and int(last) < int(first):
        return None
    return range(int(first), min(int(last) + 1, file.size) if last else file.size)


def headers_for(file: FileInfo, part: range | None) -> dict[str, str]:
    """The uploader chose the type, so a browser must neither show the file nor run it."""
    headers = {
        "accept-ranges": "bytes",
        "cache-control": "private, no-store",
        "content-disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}",
        "content-length": str(len(part) if part else file.size),
        "content-security-policy": "sandbox; default-src 'none'",
        "content-type": file.mime_type.strip(),
        "etag": _etag_of(file),
        "x-content-type-options": "nosniff",
    }
    if part:
        headers["content-range"] = f"bytes {part.start}-{part.stop - 1}/{file.size}"
    return headers


def _etag_of(file: FileInfo) -> str:
    return f'"{file.sha256}"'


class BytesResponse(Response):
    """`first` was read beforehand, so that a failing store is told as an error with its status."""

    def __init__(
        self,
        first: memoryview,
        rest: AsyncGenerator[memoryview, None],
        status: int,
        headers: dict[str, str],
    ) -> None:
        super().__init__(None, status, headers)
        self._data: memoryview | None = first
        self._rest = rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A response that ends short of its length closes the connection, and the client resumes.
        async with contextlib.aclosing(self._rest):
            with contextlib.suppress(ClientDisconnect, Refused):
                await until_client_leaves(Request(scope, receive), self._send(send))

    async def _send(self, send: Send) -> None:
        start = {"status": self.status_code, "headers": self.raw_headers}
        await send({"type": "http.response.start", **start})
        while data := self._data:
            for at in range(0, len(data), _WRITE_BYTES):
                piece = data[at : at + _WRITE_BYTES]
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            self._data = await anext(self._rest, None)
        await send({"type": "http.response.body"})
