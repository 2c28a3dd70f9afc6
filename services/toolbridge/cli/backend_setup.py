"""Builds a backend's parts from its settings: its Redis, its secrets and its address."""

import contextlib
import socket
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from toolbridge.cli.catalog import load_catalog
from toolbridge.cli.embedded.redis import EmbeddedRedis
from toolbridge.cli.settings import (
    AccessSettings,
    AuditSettings,
    LimitSettings,
    PolicySettings,
    ServerSettings,
    WakeSettings,
)
from toolbridge.core.files.store import FileStore
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.address import parse_address
from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.data_folder import DataFolder
from toolbridge.web.access import Access, PairingOptions
from toolbridge.web.services import Services
from toolbridge.web.tokens import Tokens

if TYPE_CHECKING:
    from toolbridge.backend.audit.trail import AuditTrail


class Storage(NamedTuple):
    redis_url: str
    access: Access
    embedded: EmbeddedRedis | None
    file_store: FileStore | None
    audit: "AuditTrail | None"


def policy_from(settings: PolicySettings, limit_settings: LimitSettings) -> Policy:
    limits = limit_settings.as_limits()
    return Policy(
        catalog=load_catalog(settings.tools, limits) if settings.tools else (),
        accept_declarations=settings.accept_declarations,
        device_agents=settings.device_agents,
        limits=limits,
        event_streams=settings.event_streams,
        wait_for_replicas=settings.wait_for_replicas,
    )


def options_from(wake: WakeSettings) -> list[Callable[[Services], None]]:
    if not wake.wake_url:
        return []
    from toolbridge.backend.wake import WakeWebhook

    webhook = WakeWebhook(wake.wake_url, wake.wake_secret)
    return [lambda services: webhook.attach(services.backend)]


def url_of(listener: socket.socket) -> str:
    """Where a process on this machine reaches the backend."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextlib.contextmanager
def open_storage(
    server: ServerSettings, access: AccessSettings, audit: AuditSettings, url: str
) -> Iterator[Storage]:
    """The Redis that was named, or else the embedded one, with secrets generated beside it."""
    folder = DataFolder(server.data_dir)
    file_store = FileStore(server.file_store) if server.file_store else None
    if server.redis_url:
        parse_address(server.redis_url)
        given = _access(access, access.api_key, access.token_secret)
        yield Storage(server.redis_url, given, None, file_store, _audit_trail(audit, None))
        return
    with EmbeddedRedis(folder.path) as redis:
        api_key = access.api_key or folder.secret("api-key")
        token_secret = access.token_secret or folder.secret("token-secret")
        folder.write("url", url)
        file_store = file_store or FileStore((folder.path / "files").absolute().as_uri())
        trail = _audit_trail(audit, f"sqlite:///{quote(str(folder.path / 'audit.sqlite'))}")
        yield Storage(redis.url, _access(access, api_key, token_secret), redis, file_store, trail)


def _audit_trail(settings: AuditSettings, usual_url: str | None) -> "AuditTrail | None":
    url = settings.audit_url or usual_url
    if url is None or url.lower() == "off":
        return None
    from toolbridge.backend.audit.trail import AuditTrail

    return AuditTrail(url, settings.audit_retention, settings.audit_buffer_bytes)


def _access(settings: AccessSettings, api_key: str | None, token_secret: str | None) -> Access:
    if not api_key or not token_secret:
        needed = {"TOOLBRIDGE_API_KEY": api_key, "TOOLBRIDGE_TOKEN_SECRET": token_secret}
        missing = " and ".join(name for name, value in needed.items() if not value)
        raise SetupError(
            f"With --redis-url no secret is generated. Set {missing}, the same for every backend; "
            "`openssl rand -hex 32` makes one."
        )
    if settings.read_only_api_key == api_key:
        raise SetupError(
            "TOOLBRIDGE_READ_ONLY_API_KEY is the same as the API key, so it could write. "
            "Give it a value of its own."
        )
    secrets = [token_secret, *filter(None, [settings.previous_token_secret])]
    issuer = None
    if settings.jwks_url or settings.jwt_issuer or settings.jwt_audience:
        from toolbridge.web.issuer import Issuer

        issuer = Issuer(
            settings.jwks_url,
            settings.jwt_issuer,
            settings.jwt_audience,
            settings.jwt_user_claim,
            settings.jwt_audience_claim,
        )
    return Access(
        api_key,
        Tokens(secrets, issuer),
        settings.read_only_api_key,
        settings.allowed_origins,
        settings.trusted_proxies,
        _pairing(settings),
    )


def _pairing(settings: AccessSettings) -> PairingOptions | None:
    if not settings.pairing:
        if settings.pairing_url:
            raise SetupError("--pairing-url does nothing without --pairing. Add that too.")
        return None
    return PairingOptions(
        settings.pairing_token_ttl,
        settings.pairing_starts_per_minute,
        settings.public_url,
        settings.pairing_url,
    )
