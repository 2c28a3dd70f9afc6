"""A paired device's credentials: getting them by a code, keeping them, and renewing its token."""

import asyncio
import contextlib
import itertools
import shutil
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import aiohttp
import msgspec

from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.frames import RefusedFrame, SignOut
from toolbridge.protocol.pairing import (
    DEVICE_CODE_GRANT,
    MAX_NAME_CHARS,
    OAuthError,
    OAuthErrorBody,
    PairedTokens,
    PairingCode,
)
from toolbridge.protocol.payloads import encode, read_as
from toolbridge.runtime.data_folder import write_private
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import once_available
from toolbridge.worker import clocks
from toolbridge.worker.journal.folder import default_state_dir, folder_of
from toolbridge.worker.journal.locks import WriteLock
from toolbridge.worker.links.gateway import Gateway
from toolbridge.worker.threads import call_back

T = TypeVar("T")

_CLIENT_ID = "toolbridge-python"
_TIMEOUT = aiohttp.ClientTimeout(total=30)
# Only for the transfers and reconnections of one moment. A token that is always this new needs no
# right clock, and follows a change of the backend's secret.
_REUSE_SECONDS = 60.0
_SLOW_DOWN_SECONDS = 5  # RFC 8628, section 3.5


class _Stored(msgspec.Struct):
    url: str
    refresh_token: str
    user_id: str
    install_id: str


class Credentials:
    """Pair once, then give `token` to `Worker.run`. Processes may share a `state_dir`."""

    def __init__(
        self,
        url: str,
        *,
        state_dir: str | PathLike[str] | None = None,
        ca_file: str | PathLike[str] | None = None,
    ) -> None:
        if not url.lower().startswith(("http://", "https://")):
            raise SetupError("The backend's URL must start with https:// or http://")
        self._gateway = Gateway(url, self.token, None, ca_file)
        self.url = str(self._gateway.url).removesuffix("/v1/device")
        folder = Path(state_dir).expanduser() if state_dir else default_state_dir(url)
        self.path = folder.absolute() / "credentials.json"
        self._journal: Path | None = None
        self._latest: tuple[PairedTokens, clocks.Moment] | None = None

    @property
    def is_paired(self) -> bool:
        return self._read() is not None

    async def pair(
        self, on_code: Callable[[PairingCode], object], *, name: str | None = None
    ) -> None:
        """Unless paired already, have `on_code` show a code, and wait until it is approved.

        `name` defaults to the computer's. Raises `Refused` if the code is denied or expires.
        """
        async with self._locked():
            if self.is_paired:
                return
            name = name or socket.gethostname()[:MAX_NAME_CHARS]
            try:
                code = await self._post("device_authorization", PairingCode, name=name)
                await call_back(on_code, code)
                tokens = await self._until_approved(code)
            except OAuthError as error:
                if error.code in ("access_denied", "expired_token", "invalid_grant"):
                    raise Refused("unauthorized", str(error)) from None
                if error.code == "slow_down":
                    raise Refused("rate_limited", str(error)) from None
                raise SetupError(f"{self.url} refused to pair: {error}") from None
            with self._explained():
                self._keep(tokens)

    async def token(self) -> str:
        """A current device token. Once the install is revoked this removes the credentials, and
        raises `Refused("unauthorized")`.
        """
        async with self._locked():
            if self._latest:
                tokens, got_at = self._latest
                if clocks.is_within(min(_REUSE_SECONDS, tokens.expires_in / 4), got_at):
                    return tokens.access_token
            tokens = await self._renewed()
            try:
                self._keep(tokens)
            except OSError as error:  # the stored token stays good while its successor is unused
                log.warning("cannot store the credentials", cause=str(error))
            return tokens.access_token

    async def sign_out(self) -> None:
        """Revoke this install, and remove its credentials."""
        self.forget_token()
        headers = self._gateway.headers(await self.token())
        async with (
            self._gateway.client() as client,
            client.post(
                self._gateway.url, data=encode(SignOut()), headers=headers, timeout=_TIMEOUT
            ) as response,
        ):
            if refusal := read_as(await response.read(), RefusedFrame):
                raise refusal.as_error()
            response.raise_for_status()
        self._remove()

    def forget_token(self) -> None:
        """Have the next `token` ask the backend, as after a refusal."""
        self._latest = None

    def remove_journal(self) -> None:
        """Delete the journal, which holds outputs.

        Call it once the install has ended and its worker has stopped.
        """
        if self._journal:
            shutil.rmtree(self._journal, ignore_errors=True)

    async def _until_approved(self, code: PairingCode) -> PairedTokens:
        form = {"grant_type": DEVICE_CODE_GRANT, "device_code": code.device_code}
        interval, self._gateway.was_reached = code.interval, True
        while True:
            await asyncio.sleep(interval)
            try:
                return await once_available(
                    lambda: self._post("token", PairedTokens, **form), "waiting for the backend"
                )
            except OAuthError as error:
                if error.code not in ("authorization_pending", "slow_down"):
                    raise
                interval += _SLOW_DOWN_SECONDS * (error.code == "slow_down")

    async def _renewed(self) -> PairedTokens:
        if not (stored := self._read()):
            raise Refused("unauthorized", "This device is not paired.")
        self._gateway.was_reached = True  # so a captive portal is an outage, and not a mistake
        form = {"grant_type": "refresh_token", "refresh_token": stored.refresh_token}
        try:
            return await self._post("token", PairedTokens, **form)
        except OAuthError as error:
            if error.code != "invalid_grant":
                raise Refused("unavailable", f"The token was not renewed: {error}") from None
            self._remove()
            raise Refused("unauthorized", str(error)) from None

    async def _post(self, route: str, shape: type[T], **form: Any) -> T:
        url, data = f"{self.url}/oauth/{route}", {"client_id": _CLIENT_ID, **form}
        async with (
            self._gateway.client() as client,
            client.post(url, data=data, timeout=_TIMEOUT, allow_redirects=False) as response,
        ):
            body, status = await response.read(), response.status
        if answer := read_as(body, shape):
            return answer
        if error := read_as(body, OAuthErrorBody):
            if error.error in ("server_error", "temporarily_unavailable"):
                raise Refused("unavailable", error.error_description)
            raise OAuthError(error.error, error.error_description)
        if status >= 500 or self._gateway.was_reached:
            raise Refused("unavailable", f"Cannot reach {self.url}: HTTP {status}")
        raise SetupError(
            f"{url} answers HTTP {status}: it is not the root of a toolbridge backend, or the "
            "backend is too old for pairing."
        )

    def _read(self) -> _Stored | None:
        with self._explained():
            try:
                stored = msgspec.json.decode(self.path.read_bytes(), type=_Stored)
            except FileNotFoundError:
                return None
        if stored.url != self.url:  # which must never be sent this token
            raise SetupError(
                f"{self.path.parent} is paired with {stored.url}. Use that URL, or give "
                f"{self.url} another state folder."
            )
        self._journal = folder_of(self.path.parent, stored.user_id, stored.install_id)
        return stored

    def _keep(self, tokens: PairedTokens) -> None:
        self._latest = tokens, clocks.now()
        stored = _Stored(self.url, tokens.refresh_token, tokens.user_id, tokens.install_id)
        self._journal = folder_of(self.path.parent, stored.user_id, stored.install_id)
        write_private(self.path, encode(stored).decode())

    def _remove(self) -> None:
        self.forget_token()
        with self._explained():
            self.path.unlink(missing_ok=True)

    @contextlib.asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        """Lock the credentials. The backend would take two renewals at once for a stolen token."""
        with self._explained():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = WriteLock(self.path.with_suffix(".lock"))
        with contextlib.closing(lock):
            for tries in itertools.count():
                if lock.acquire():
                    break
                if tries == 20 and not self.is_paired:
                    log.warning("waiting for another process to pair", folder=str(self.path.parent))
                await asyncio.sleep(0.05)
            yield

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SetupError(f"Cannot keep credentials in {self.path}: {error}") from None
        except msgspec.DecodeError as error:
            message = f"{self.path} is damaged ({error}). Delete it, and pair again."
            raise SetupError(message) from None
