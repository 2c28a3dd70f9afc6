"""How a Bridge or a command finds its deployment: from variables, or else the data folder."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.data_folder import DataFolder

DEFAULT_URL = "http://127.0.0.1:8700"
_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


def find_url(given: str | None, folder: DataFolder) -> str:
    """The URL of a backend or of Redis."""
    url = given or _setting("url") or folder.read("url") or DEFAULT_URL
    if "://" not in url:
        raise SetupError(
            "The URL (--url or TOOLBRIDGE_URL) must start with http://, https://, redis:// or "
            "rediss://."
        )
    try:
        if url.startswith(("http", "ws")):
            _ = urlsplit(url).port
    except ValueError as error:
        raise SetupError(f"The URL is not valid ({error}). Write it like {DEFAULT_URL}.") from None
    return url


def find_api_key(given: str | None, url: str, folder: DataFolder) -> str:
    """The key for the backend at `url`. The folder's key is never sent to another machine."""
    key = given or _setting("api_key")
    if not key and (urlsplit(url).hostname in _THIS_MACHINE or url == folder.read("url")):
        key = folder.read("api-key")
    if not key:
        raise SetupError(
            f"There is no API key for {url}. Set TOOLBRIDGE_API_KEY. For a backend on this "
            "machine, run this where `toolbridge serve` runs, or set TOOLBRIDGE_DATA_DIR to its "
            "data folder."
        )
    return key


def _setting(name: str) -> str | None:
    return read_secret(name) or os.environ.get(f"TOOLBRIDGE_{name.upper()}")


def read_secret(name: str) -> str | None:
    """What the file that TOOLBRIDGE_<NAME>_FILE names now holds."""
    variable = f"TOOLBRIDGE_{name.upper()}_FILE"
    if not (path := os.environ.get(variable)):
        return None
    try:
        secret = Path(path).read_text("utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
        raise SetupError(f"{variable} names {path}, which cannot be read: {cause}.") from None
    if not secret:
        raise SetupError(f"{variable} names {path}, which is empty. Put the secret in it.")
    return secret
