"""A client of a backend's routes for files. A transfer that is cut goes on from where it was."""

import asyncio
import base64
import contextlib
import hashlib
import io
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterable
from pathlib import Path
from time import monotonic
from typing import Any, BinaryIO, TypeVar

import aiohttp

from toolbridge.protocol.errors import ErrorBody, Refused
from toolbridge.protocol.files import TUS_CONTENT_TYPE, TUS_VERSION, FileInfo, check_file_id
from toolbridge.protocol.limits import MIB
from toolbridge.protocol.payloads import read_as
from toolbridge.runtime.local_files import AnyPath, Upload, claim_name_in, draft_for
from toolbridge.runtime.retries import backoff

T = TypeVar("T")
OnProgress = Callable[[int], object]
OnHeldUp = Callable[[str], object]

_REQUEST_BYTES = 64 * MIB  # under the limit that common proxies put on a body
_PIECE_BYTES = MIB
_SILENCE_SECONDS = 30.0
_TIDY_SECONDS = 2.0
_QUIET_FAILURES = 2  # so few in a row are not worth telling anyone
_TUS = {"tus-resumable": TUS_VERSION}


class FileClient:
    """`new_session` gives a session that has the credential, and is asked again after a failure.

    A refusal in `passing` is tried again until nothing has moved for `retry_for` seconds.
    Meanwhile a transfer's `on_held_up` is given what the backend says, as a sentence.
    """

    def __init__(
        self,
        url: str,
        new_session: Callable[[], Awaitable[aiohttp.ClientSession]],
        *,
        retry_for: float,
        passing: tuple[str, ...] = (),
    ) -> None:
        self._url = url
        self._new_session = new_session
        self._retry_for = retry_for
        self._passing = ("unavailable", "rate_limited", "wrong_offset", *passing)

    async def info(self, file_id: str) -> FileInfo:
        async def ask(link: _Link) -> FileInfo:
            async with link.request("GET", f"files/{check_file_id(file_id)}/info") as response:
                if info := read_as(await response.read(), FileInfo):
                    return info
            raise Refused("unavailable", f"{self._url} does not answer as toolbridge does.")

        return await self._persisting(ask)

    async def delete(self, file_id: str) -> None:
        path = f"files/{check_file_id(file_id)}"
        await self._persisting(lambda link: link.headers_of("DELETE", path))

    async def abandon(self, uploads: Iterable[Upload]) -> None:
        """Delete uploads now, to free their quota. Any that this misses expire when idle."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_TIDY_SECONDS):
                for upload in uploads:
                    if upload.id:
                        with contextlib.suppress(Refused):
                            await self.delete(upload.id)

    async def upload(
        self,
        upload: Upload,
        *,
        user_id: str | None = None,
        on_begun: Callable[[], Awaitable[None]] | None = None,
        on_progress: OnProgress | None = None,
        on_held_up: OnHeldUp | None = None,
    ) -> str:
        """Go on with `upload.id`, or else begin and set it. Returns it when the file is stored."""

        async def send(link: _Link) -> str:
            offset = await link.offset_of(upload.id) if upload.id else None
            if offset is None or not upload.id:
                upload.id, offset = await link.begin(upload, user_id), 0
                if on_begun:
                    await on_begun()
            link.reached = offset
            while link.reached < upload.size:
                link.reached = await link.send(upload, link.reached, on_progress)
            return upload.id

        return await self._persisting(send, on_held_up)

    async def read(self, file: FileInfo, on_held_up: OnHeldUp | None = None) -> bytes:
        await self._fetch(file, buffer := io.BytesIO(), None, on_held_up)
        return buffer.getvalue()

    async def save(
        self,
        file: FileInfo,
        path: AnyPath,
        on_progress: OnProgress | None = None,
        on_held_up: OnHeldUp | None = None,
    ) -> Path:
        """Nothing is at `path` until all has come and is checked. A folder gets a new file."""
        draft = draft_for(path)
        try:
            with draft.open("wb") as target:
                await self._fetch(file, target, on_progress, on_held_up)
            path = Path(path)
            return draft.replace(claim_name_in(path, file.name) if path.is_dir() else path)
        finally:
            draft.unlink(missing_ok=True)

    async def _fetch(
        self,
        file: FileInfo,
        target: BinaryIO,
        on_progress: OnProgress | None,
        on_held_up: OnHeldUp | None,
    ) -> None:
        digest, received = hashlib.sha256(), 0

        def keep(pieces: list[bytes]) -> None:
            for piece in pieces:
                digest.update(piece)
                target.write(piece)

        async def receive(link: _Link) -> None:
            nonlocal received
            keeping: asyncio.Task[None] | None = None
            try:
                async with contextlib.aclosing(link.receive(file.id, received)) as batches:
                    async for pieces in batches:
                        if keeping:
                            await asyncio.shield(keeping)
                        keeping = asyncio.create_task(asyncio.to_thread(keep, pieces))
                        link.reached = received = received + sum(map(len, pieces))
                        if on_progress:
                            on_progress(received)
            finally:
                if keeping:
                    await keeping

        await self._persisting(receive, on_held_up)
        if digest.hexdigest() != file.sha256:
            raise Refused("internal", "The bytes that came do not match the file's SHA-256.")

    async def _persisting(
        self, attempt: Callable[["_Link"], Awaitable[T]], on_held_up: OnHeldUp | None = None
    ) -> T:
        furthest, failures, failing_since = 0, 0, 0.0
        while True:
            link = None
            try:
                async with await self._new_session() as session:
                    return await attempt(link := _Link(self._url, session))
            except Refused as refusal:
                if link and link.reached > furthest:
                    furthest, failures = link.reached, 0
                failing_since = failing_since if failures else monotonic()
                is_late = monotonic() - failing_since >= self._retry_for
                if refusal.code not in self._passing or is_late:
                    raise
                if on_held_up and link and link.refusal is refusal and failures >= _QUIET_FAILURES:
                    on_held_up(f"A file transfer was held up: {refusal.message}")
            await asyncio.sleep(backoff(failures, 0.05, 2.0))
            failures += 1


class _Link:
    """One attempt's requests. `reached` is how many of the file's bytes are known to be across."""

    def __init__(self, url: str, session: aiohttp.ClientSession) -> None:
        self.reached = 0
        self.refusal: Refused | None = None  # the backend's own, which names no host
        self._url = url
        self._session = session

    @contextlib.asynccontextmanager
    async def request(
        self, method: str, path: str, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        timeout = aiohttp.ClientTimeout(connect=_SILENCE_SECONDS, sock_read=_SILENCE_SECONDS)
        url = f"{self._url}/v1/{path}"
        try:
            async with self._session.request(
                method, url, timeout=timeout, read_bufsize=_PIECE_BYTES, **options
            ) as response:
                if response.status >= 300:
                    raise self._refusal_in(response.status, await response.read())
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            # A proxy's refusal may quote its password.
            cause = getattr(error, "status", None) or str(error) or "no answer in time"
            raise Refused("unavailable", f"Cannot reach {self._url}: {cause}") from None

    async def headers_of(self, method: str, path: str, **options: Any) -> dict[str, str]:
        async with self.request(method, path, **options) as response:
            return {name.lower(): value for name, value in response.headers.items()}

    async def begin(self, upload: Upload, user_id: str | None) -> str:
        metadata = {"filename": upload.name, "filetype": upload.mime_type, "user_id": user_id}
        pairs = (f"{k} {base64.b64encode(v.encode()).decode()}" for k, v in metadata.items() if v)
        headers = {**_TUS, "upload-length": str(upload.size), "upload-metadata": ",".join(pairs)}
        answer = await self.headers_of("POST", "uploads", headers=headers)
        return self._header(answer, "location").rpartition("/")[2]

    async def offset_of(self, file_id: str) -> int | None:
        """An upload's offset, or None if it is no longer kept.

        It asks by POST, because an answer to HEAD could not say why it failed.
        """
        headers = {**_TUS, "x-http-method-override": "HEAD"}
        try:
            answer = await self.headers_of("POST", f"uploads/{file_id}", headers=headers)
        except Refused as refusal:
            if refusal.code != "unknown_file":
                raise
            return None
        return int(self._header(answer, "upload-offset"))

    async def send(self, upload: Upload, start: int, on_progress: OnProgress | None) -> int:
        """Upload as much as fits in one request. Returns the new offset."""
        end, unreadable = min(upload.size, start + _REQUEST_BYTES), list[OSError]()

        async def body() -> AsyncIterator[bytes]:
            for offset in range(start, end, _PIECE_BYTES):
                size = min(_PIECE_BYTES, end - offset)
                try:
                    yield await asyncio.to_thread(upload.read, offset, size)
                except OSError as error:  # which aiohttp would report as the network's
                    unreadable.append(error)
                    raise
                stalled.reschedule(asyncio.get_running_loop().time() + 2 * _SILENCE_SECONDS)
                if on_progress:
                    on_progress(offset + size)

        headers = {**_TUS, "upload-offset": str(start), "content-length": str(end - start)}
        headers["content-type"] = TUS_CONTENT_TYPE
        try:
            # aiohttp has no timeout for sending.
            async with asyncio.timeout(2 * _SILENCE_SECONDS) as stalled:
                answer = await self.headers_of(
                    "PATCH", f"uploads/{upload.id}", headers=headers, data=body()
                )
        except TimeoutError:
            raise Refused("unavailable", f"{self._url} takes no more of the file.") from None
        except Refused:
            if unreadable:
                raise unreadable[0] from None
            raise
        return int(self._header(answer, "upload-offset"))

    async def receive(self, file_id: str, start: int) -> AsyncGenerator[list[bytes], None]:
        headers = {"range": f"bytes={start}-"} if start else {}
        async with self.request("GET", f"files/{check_file_id(file_id)}", headers=headers) as got:
            if start and got.status != 206:
                raise Refused("unavailable", f"A proxy before {self._url} ignores `Range`.")
            pieces, size = list[bytes](), 0
            async for piece, _ in got.content.iter_chunks():
                pieces.append(piece)
                if (size := size + len(piece)) >= _PIECE_BYTES:
                    yield pieces
                    pieces, size = [], 0
        yield pieces

    def _header(self, answer: dict[str, str], name: str) -> str:
        if name not in answer:
            raise Refused("unavailable", f"The answer from {self._url} has no `{name}`.")
        return answer[name]

    def _refusal_in(self, status: int, body: bytes) -> Refused:
        known = read_as(body, ErrorBody)
        if known and known.error.code == "not_found":
            return Refused("not_configured", "The backend is too old for files. Upgrade it.")
        if known:
            self.refusal = known.error.as_error()
            return self.refusal
        message = f"{self._url} answered {status}, but not as toolbridge does."
        return Refused("too_large" if status == 413 else "unavailable", message)
