"""How a command finds its deployment: from its flags, or else from the data folder."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar
from urllib.parse import urlsplit

from pydantic import Field

from toolbridge.cli.data_folder import DEFAULT_FOLDER, DataFolder
from toolbridge.cli.flags import Secret, Settings
from toolbridge.cli.running import run
from toolbridge.protocol.errors import SetupError

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge

T = TypeVar("T")

_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")
# A person is waiting, so an outage is reported rather than sat out.
_RETRY_SECONDS = 5.0


class Location(Settings):
    title = "Connection"

    url: Annotated[str | None, Secret(has_flag=True)] = None
    """A backend's http(s):// URL, or a Redis URL. Without it, the data folder's backend, else
    http://127.0.0.1:8700."""
    data_dir: Path = DEFAULT_FOLDER
    """The data folder of a backend that runs the embedded Redis."""

    @property
    def folder(self) -> DataFolder:
        return DataFolder(self.data_dir)

    def find_url(self) -> str:
        from toolbridge.agent.bridge import DEFAULT_URL

        url = self.url or self.folder.read("url") or DEFAULT_URL
        if "://" not in url:
            raise SetupError("--url must start with http://, https://, redis:// or rediss://.")
        try:
            if url.startswith(("http", "ws")):
                _ = urlsplit(url).port
        except ValueError as error:
            raise SetupError(
                f"--url is not valid ({error}). Write it like {DEFAULT_URL}."
            ) from None
        return url


class Connection(Location):
    api_key: Annotated[str | None, Secret()] = None
    """The key to a backend's agent API. Without it, the data folder's."""

    def bridge(self, retry_for: float) -> "Bridge":
        from toolbridge.agent.bridge import Bridge

        url, api_key = self.find_url(), self.api_key
        if not api_key and url.startswith(("http://", "https://")):
            # The folder's key is never sent to another machine.
            if urlsplit(url).hostname in _THIS_MACHINE or url == self.folder.read("url"):
                api_key = self.folder.read("api-key")
            if not api_key:
                raise SetupError(
                    f"There is no API key for {url}. Set TOOLBRIDGE_API_KEY, or start "
                    "`toolbridge serve` in this folder, or name its data folder with --data-dir."
                )
        return Bridge(url, api_key=api_key, retry_for=retry_for)

    def ask(
        self, request: Callable[["Bridge"], Awaitable[T]], retry_for: float = _RETRY_SECONDS
    ) -> T:
        async def open_and_ask() -> T:
            async with self.bridge(retry_for) as bridge:
                return await request(bridge)

        return run(open_and_ask())


class Output(Settings):
    as_json: bool = Field(False, validation_alias="TOOLBRIDGE_JSON", serialization_alias="json")
    """Print JSON, for programs."""


class Page(Settings):
    limit: Annotated[int, Field(ge=1)] = 50
    """How many to list."""
    cursor: str | None = None
    """Where the last page ended."""
