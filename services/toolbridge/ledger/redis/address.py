"""Redis URLs: a single server, a Sentinel group or a Cluster."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from redis.asyncio.connection import parse_url

from toolbridge.protocol.errors import SetupError

_SCHEME = re.compile(r"(?:(rediss?)(?:\+(sentinel|cluster))?|(unix))://", re.IGNORECASE)
_FORMS = (
    "redis://HOST:PORT, redis+sentinel://HOST:PORT,HOST:PORT/MASTER or "
    "redis+cluster://HOST:PORT,HOST:PORT (rediss for TLS)"
)
# Timeouts and retries are not options: the promises depend on the ones that toolbridge sets.
_OPTIONS = ("db", "username", "password", "client_name")
_SENTINEL_OPTIONS = ("sentinel_username", "sentinel_password")
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_TLS_OPTIONS = (*_TLS_FILES, "ssl_cert_reqs", "ssl_check_hostname")


def is_redis_url(url: str) -> bool:
    return _SCHEME.match(url) is not None


@dataclass(frozen=True)
class Address:
    """Where Redis is. `options` are redis-py's: credentials, database and TLS."""

    hosts: list[tuple[str, int]]
    options: dict[str, Any] = field(repr=False)
    master_name: str | None = None
    sentinel_options: dict[str, Any] | None = field(default=None, repr=False)

    def __str__(self) -> str:
        """The address without its password, for messages."""
        hosts = ",".join(f"{host}:{port}" for host, port in self.hosts)
        return hosts or str(self.options["unix_socket_path"])


def parse_address(url: str) -> Address:
    """No error quotes the URL: in one that is malformed, any part may be the password."""
    scheme = _SCHEME.match(url)
    if not scheme:
        raise SetupError(f"That is not a Redis URL. Use {_FORMS}.")
    transport, kind = (scheme[1] or scheme[3]).lower(), (scheme[2] or "").lower()
    try:
        return _parse(url, transport, kind)
    except (ValueError, KeyError):
        raise SetupError(
            f"The Redis URL is not valid. Use {_FORMS}, and percent-encode the password."
        ) from None


def _parse(url: str, transport: str, kind: str) -> Address:
    parts = urlsplit(url)
    if transport == "unix":
        _check_query(parts.query, transport, kind)
        options: dict[str, Any] = dict(parse_url(url))
        del options["connection_class"]
        options["unix_socket_path"] = options.pop("path")
        return Address([], options)

    credentials, at, host_list = parts.netloc.rpartition("@")
    default_port = 26379 if kind == "sentinel" else 6379
    netlocs = [urlsplit(f"//{host}") for host in host_list.split(",")]
    hosts = [(host.hostname or "localhost", host.port or default_port) for host in netlocs]
    master_name, database = "", parts.path.strip("/")
    if kind == "sentinel":
        master_name, _, database = database.partition("/")
    if parts.fragment:
        raise ValueError
    _check_query(parts.query, transport, kind)

    options = dict(parse_url(f"redis://{credentials}{at}-/{int(database or 0)}?{parts.query}"))
    del options["host"]
    if transport == "rediss":
        options["ssl"] = True
    if kind != "sentinel":
        return Address(hosts, options)

    if not master_name:
        raise SetupError("A Sentinel URL needs its master's name: redis+sentinel://HOST/MASTER.")
    sentinel_options = {name: value for name, value in options.items() if name.startswith("ssl")}
    for name in ("username", "password"):
        sentinel_options[name] = options.pop(f"sentinel_{name}", None)
    return Address(hosts, options, unquote(master_name), sentinel_options)


def _check_query(query: str, transport: str, kind: str) -> None:
    allowed: list[str] = [*_OPTIONS]
    allowed += _SENTINEL_OPTIONS if kind == "sentinel" else ()
    allowed += _TLS_OPTIONS if transport == "rediss" else ()
    for name, value in parse_qsl(query):
        if not name.isidentifier():
            raise ValueError
        if name not in allowed:
            raise SetupError(
                f"This kind of Redis URL has no option `{name}`. It takes {', '.join(allowed)}."
            )
        if name in _TLS_FILES and not Path(value).is_file():
            raise SetupError(f"The Redis URL's `{name}` names no file: {value}")
