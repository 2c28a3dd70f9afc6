"""How a command finds its deployment: from its flags, or else from the data folder."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from pydantic import Field

from toolbridge.cli.flags import Secret, Settings
from toolbridge.cli.running import run
from toolbridge.runtime.data_folder import DEFAULT_FOLDER, DataFolder
from toolbridge.runtime.locating import find_api_key, find_url

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge

T = TypeVar("T")

# A person is waiting, so an outage is reported rather than waited out.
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
        return find_url(self.url, self.folder)


class Connection(Location):
    api_key: Annotated[str | None, Secret()] = None
    """The key to a backend's agent API. Without it, the data folder's."""

    def bridge(self, retry_for: float) -> "Bridge":
        from toolbridge.agent.bridge import Bridge

        url = self.find_url()
        is_backend = url.startswith(("http://", "https://"))
        api_key = find_api_key(self.api_key, url, self.folder) if is_backend else None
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
