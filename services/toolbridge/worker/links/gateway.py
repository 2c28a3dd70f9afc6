"""What both links to a backend share: its address, the HTTP client, and the device's token."""

import contextlib
import math
import ssl
import urllib.request
from collections.abc import AsyncIterator, Awaitable, Callable
from os import PathLike
from urllib.parse import quote

import aiohttp
from msgspec import Raw
from yarl import URL

from toolbridge.protocol.errors import Refused, SetupError, TokenExpired
from toolbridge.protocol.frames import API_LEVEL, INSTALL_HEADER, PROTOCOL_VERSION, Hello
from toolbridge.protocol.levels import API_HEADER
from toolbridge.runtime.transfers import FileClient
from toolbridge.worker.threads import call_back

TokenSource = str | Callable[[], str | Awaitable[str]]

CONNECT_SECONDS = 15.0
NETWORK_FAILURES = (aiohttp.ClientError, OSError, TimeoutError)


class Gateway:
    def __init__(
        self,
        url: str,
        token: TokenSource,
        install_id: str | None,
        ca_file: str | PathLike[str] | None,
        page_id: str | None = None,
    ) -> None:
        try:
            base = URL(url)
        except ValueError as error:
            raise SetupError(f"The backend's URL is not valid: {error}") from None
        if not base.host:
            raise SetupError("The backend's URL has no host; write it as http://HOST:PORT")
        # Sockets too are opened by an http(s) URL, which is what proxy settings are named for.
        scheme = "https" if base.scheme in ("https", "wss") else "http"
        path = base.path.rstrip("/").removesuffix("/v1/device") + "/v1/device"
        self.url = base.with_scheme(scheme).with_user(None).with_path(path)
        self._install_id = install_id
        self._page_id = page_id
        self.was_reached = False
        self._token = token
        self._proxy = _proxy_for(self.url)
        self._tls = _trusting(ca_file) if ca_file else True

    async def fresh_token(self) -> str:
        if isinstance(self._token, str):
            return self._token.strip()
        try:
            token = await call_back(self._token)
        except (Refused, SetupError):
            raise
        except Exception as error:
            # The error's text could hold a credential, and this message is logged.
            cause = type(error).__name__
            raise Refused("unavailable", f"The token callback raised {cause}.") from None
        if not isinstance(token, str):
            raise SetupError(f"The token callback must return text, not {type(token).__name__}")
        if not token.strip():  # as from a file that is being rewritten
            raise Refused("unavailable", "The token callback gave no token.")
        return token.strip()

    def hello(self, token: str, tools: list[Raw]) -> Hello:
        # A token from an outside issuer names only the user, so the device names its install.
        return Hello(
            protocol=PROTOCOL_VERSION,
            api=API_LEVEL,
            token=token,
            install_id=self._install_id,
            tools=tools,
            page_id=self._page_id,
        )

    def headers(self, token: str) -> dict[str, str]:
        headers = {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
            API_HEADER: str(API_LEVEL),
        }
        if self._install_id:
            headers[INSTALL_HEADER] = quote(self._install_id, safe="")
        return headers

    def token_expired(self) -> Refused:
        """The error that ends a connection whose token expired.

        Only a callback can get a new token.
        """
        if isinstance(self._token, str):
            return TokenExpired("unauthorized", "The token has expired. Get a new one.")
        return TokenExpired("unavailable", "The token has expired; asking for a new one.")

    def refusal(self, refusal: Refused) -> Refused:
        """Turn a refusal into the error that ends a connection."""
        return self.token_expired() if isinstance(refusal, TokenExpired) else refusal

    @contextlib.asynccontextmanager
    async def client(self) -> AsyncIterator[aiohttp.ClientSession]:
        """Network failures inside the block become `unavailable`."""
        try:
            async with self._new_session() as client:
                yield client
        except NETWORK_FAILURES as error:
            raise self._explained(error) from None

    def file_client(self) -> FileClient:
        """A client for files. It retries until the call ends or the worker stops."""

        async def new_session() -> aiohttp.ClientSession:
            return self._new_session(self.headers(await self.fresh_token()))

        url = str(self.url.with_query(None)).removesuffix("/v1/device")
        return FileClient(
            url, new_session, retry_for=math.inf, passing=("internal", "unauthorized")
        )

    def _new_session(self, headers: dict[str, str] | None = None) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=self._tls, limit=0),
            proxy=self._proxy,
            timeout=aiohttp.ClientTimeout(connect=CONNECT_SECONDS),
            headers=headers,
        )

    def _explained(self, error: Exception) -> Refused | SetupError:
        # These two are mistakes at the start. Later they are a captive portal or a deployment.
        if isinstance(error, aiohttp.ClientConnectorCertificateError) and not self.was_reached:
            return SetupError(
                f"The certificate of {self.url} is not trusted: {error.certificate_error}. "
                "If a private authority issued it, give that authority's file as the CA file."
            )
        if not isinstance(error, aiohttp.ClientResponseError):
            cause = str(error) or "no answer in time"
        elif error.status in (200, 403, 404, 405) and not self.was_reached:
            return SetupError(
                f"{self.url} answers HTTP {error.status}: it is not a toolbridge backend, or a "
                "proxy on the way blocks it. If it blocks only WebSockets, use transport http."
            )
        else:
            cause = f"HTTP {error.status}"  # the error's own text may hold the proxy's password
        return Refused("unavailable", f"Cannot reach {self.url}: {cause}")


def _proxy_for(url: URL) -> str | None:
    # Not aiohttp's `trust_env`, which also reads .netrc and takes a thread for each request.
    proxy = urllib.request.getproxies().get(url.scheme)
    if not proxy or urllib.request.proxy_bypass(f"{url.host}:{url.port}"):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _trusting(ca_file: str | PathLike[str]) -> ssl.SSLContext | bool:
    context = ssl.create_default_context()
    try:
        context.load_verify_locations(ca_file)
    except OSError as error:
        raise SetupError(f"Cannot read PEM certificates from {ca_file}: {error}") from None
    return context
