"""Picks the link that a URL and its credentials call for."""

from os import PathLike
from typing import TYPE_CHECKING, Literal, get_args
from urllib.parse import urlencode

from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.installation import needs_full_install
from toolbridge.worker.links.link import Link

if TYPE_CHECKING:
    from toolbridge.worker.links.gateway import TokenSource

Transport = Literal["websocket", "http"]


def choose_link(
    url: str,
    *,
    token: "TokenSource | None",
    user_id: str | None,
    install_id: str | None,
    page_id: str | None = None,
    transport: Transport,
    ca_file: str | PathLike[str] | None,
) -> Link:
    scheme = url.partition("://")[0].lower()
    if scheme.startswith(("redis", "unix")):
        if not (user_id and install_id):
            raise SetupError("A worker on a Redis URL needs a user id and an install id.")
        if ca_file and scheme.startswith("rediss"):
            url += ("&" if "?" in url else "?") + urlencode({"ssl_ca_certs": ca_file})
        with needs_full_install("A worker on a Redis URL"):
            from toolbridge.worker.links.redis import RedisLink

        return RedisLink(url, user_id, install_id, page_id)

    if scheme not in ("http", "https", "ws", "wss"):
        raise SetupError("The URL must start with http://, https://, redis:// or rediss://")
    if not token:
        raise SetupError(
            "A worker on an http(s) URL needs a device token. "
            "Pass token=, from Bridge.token() or `toolbridge token`."
        )
    from toolbridge.worker.links.gateway import Gateway
    from toolbridge.worker.links.polling import PollingLink
    from toolbridge.worker.links.websocket import WebSocketLink

    if transport not in get_args(Transport):
        raise SetupError(f"`transport` must be websocket or http, not {transport!r}")
    if page_id and transport == "http":
        raise SetupError(
            "A page is tied to a connection, so `page_id` needs the websocket transport."
        )
    gateway = Gateway(url, token, install_id, ca_file, page_id)
    return PollingLink(gateway) if transport == "http" else WebSocketLink(gateway)
