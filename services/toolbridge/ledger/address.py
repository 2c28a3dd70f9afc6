"""Redis URLs: a single server, a Sentinel group or a Cluster."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import parse_url

from toolbridge.protocol.errors import SetupError

_SCHEME = re.compile(r"(?:(rediss?)(?:\+(sentinel|cluster))?|(unix))://", re.IGNORECASE)
_FORMS = (
    "redis://HOST:PORT, redis+sentinel://HOST:PORT,HOST:PORT/MASTER or "
    "redis+cluster://HOST:PORT,HOST:PORT (rediss for TLS)"
)


def is_redis_url(url: str) -> bool:
    return _SCHEME.match(url) is not None


@dataclass(frozen=True)
class Address:
    """Where Redis is. `options` are redis-py's: credentials, database and TLS."""

    hosts: list[tuple[str, int]]
    options: dict[str, Any]
    master_name: str | None = None
    sentinel_options: dict[str, Any] | None = None

    def __str__(self) -> str:
        """The address without its password, for messages."""
        hosts = ",".join(f"{host}:{port}" for host, port in self.hosts)
        return hosts or str(self.options["unix_socket_path"])


def parse_address(url: str) -> Address:
    scheme = _SCHEME.match(url)
    if not scheme:
        raise SetupError(f"That is not a Redis URL. Use {_FORMS}.")
    try:
        return _parse(url, (scheme[1] or scheme[3]).lower(), (scheme[2] or "").lower())
    except (ValueError, KeyError) as error:
        raise SetupError(f"The Redis URL is not valid ({error}). Use {_FORMS}.") from None


def _parse(url: str, transport: str, kind: str) -> Address:
    if transport == "unix":
        options: dict[str, Any] = dict(parse_url(url))
        del options["connection_class"]
        options["unix_socket_path"] = options.pop("path")
        return Address([], options)

    parts = urlsplit(url)
    credentials, at, host_list = parts.netloc.rpartition("@")
    default_port = 26379 if kind == "sentinel" else 6379
    netlocs = [urlsplit(f"//{host}") for host in host_list.split(",")]
    hosts = [(host.hostname or "localhost", host.port or default_port) for host in netlocs]
    master_name, _, database = parts.path[1:].partition("/")
    path = f"/{database}" if kind == "sentinel" else parts.path

    options = dict(parse_url(f"redis://{credentials}{at}-{path}?{parts.query}"))
    del options["host"]
    if transport == "rediss":
        options["ssl"] = True
    if kind != "sentinel":
        return Address(hosts, options)

    if not master_name:
        raise ValueError("it has no master name")
    sentinel_options = {name: value for name, value in options.items() if name.startswith("ssl")}
    for name in ("username", "password"):
        sentinel_options[name] = options.pop(f"sentinel_{name}", None)
    return Address(hosts, options, unquote(master_name), sentinel_options)
