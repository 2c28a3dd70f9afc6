"""A backend's settings. Each is a flag, and a TOOLBRIDGE_<NAME> variable; a secret has no flag."""

import ipaddress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import msgspec
from pydantic import AfterValidator, Field, create_model, field_validator

from toolbridge.cli.flags import Names, Secret, Settings
from toolbridge.protocol.globs import check_globs
from toolbridge.protocol.limits import DAY, MIB, Limits
from toolbridge.runtime.data_folder import DEFAULT_FOLDER


def _web_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("it must be a whole URL, as in https://tools.example.com")
    return url


Port = Annotated[int, Field(ge=0, le=65535)]
WebUrl = Annotated[str, AfterValidator(_web_url)]


class ServerSettings(Settings):
    title = "Server"

    host: str = "127.0.0.1"
    """The address to listen on; 0.0.0.0 for all."""
    port: Port = 8700
    """The port to listen on; 0 for any free one."""
    redis_url: Annotated[str | None, Secret(has_flag=True)] = None
    """The Redis to use. Without it a private one runs in the data folder."""
    data_dir: Path = DEFAULT_FOLDER
    """Where the private Redis keeps its data, and where generated secrets go."""
    file_store: str | None = None
    """Where files go: file:///FOLDER or s3://BUCKET. With the private Redis, the data folder."""
    dialects: Names = ()
    """Other products' protocols to serve: ag-ui, mcp, mekik, omnia, stream-chat."""

    @field_validator("dialects")
    @classmethod
    def _known(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        from toolbridge.dialects import DIALECTS

        if not set(names) <= set(DIALECTS):
            raise ValueError(f"the dialects are {', '.join(DIALECTS)}")
        return tuple(dict.fromkeys(names))


class PolicySettings(Settings):
    title = "Policy"

    tools: Path | None = None
    """The catalog: a YAML or JSON file that defines tools."""
    accept_declarations: Names = ()
    """Tools outside the catalog that devices may define: all, or names and globs."""
    device_agents: Names = ()
    """Agents that a device may name in a first message: all, or names and globs."""
    event_streams: Annotated[int, Field(ge=1, le=256)] = 1
    """How many streams the bus has."""
    wait_for_replicas: Annotated[int, Field(ge=0)] = 0
    """How many Redis replicas must hold a write before it is acknowledged."""

    @field_validator("device_agents")
    @classmethod
    def _well_formed(cls, globs: tuple[str, ...]) -> tuple[str, ...]:
        check_globs(globs)
        return globs


class AccessSettings(Settings):
    title = "Access"

    api_key: Annotated[str | None, Secret()] = None
    """The key to the agent API and the console."""
    read_only_api_key: Annotated[str | None, Secret()] = None
    """A key that can read but not call, cancel, revoke or mint."""
    token_secret: Annotated[str | None, Secret()] = None
    """Signs device tokens. Use 32 random characters or more."""
    previous_token_secret: Annotated[str | None, Secret()] = None
    """The secret before a rotation. Its tokens are still accepted."""
    allowed_origins: Names = ()
    """The origins whose pages may connect, such as https://app.example.com. Without it, any."""
    trusted_proxies: Names = ()
    """The addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    pairing: bool = False
    """Let devices pair by a code, as `toolbridge connect` does."""
    public_url: WebUrl | None = None
    """Where devices reach this backend. Without it, the address that each request came to."""
    pairing_url: WebUrl | None = None
    """Your app's page for entering a code. Without it, the console's."""
    pairing_token_ttl: Annotated[int, Field(ge=1, le=365 * DAY)] = 3600
    """How many seconds a paired device's token lasts before it is renewed."""
    pairing_starts_per_minute: Annotated[int, Field(ge=1, le=1_000_000)] = 30
    """How many pairings one address may start in a minute."""
    jwks_url: str | None = None
    """The keys of an outside issuer whose tokens devices may use."""
    jwt_issuer: str | None = None
    """The `iss` that the outside issuer's tokens must have."""
    jwt_audience: str | None = None
    """The `aud` that the outside issuer's tokens must have. Separate several with commas."""
    jwt_audience_claim: str = "aud"
    """The claim to compare with --jwt-audience, such as `azp` or `client_id`."""
    jwt_user_claim: str = "sub"
    """The claim of the outside issuer's tokens that holds the user id."""

    @field_validator("allowed_origins")
    @classmethod
    def _as_browsers_send_them(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        origins = tuple(origin.lower().rstrip("/") for origin in origins)
        for origin in origins:
            parts = urlsplit(origin)
            if origin != "*" and (not parts.scheme or not parts.netloc or parts.path):
                raise ValueError("an origin is a scheme and a host, as in https://app.example.com")
        return origins

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, proxies: tuple[str, ...]) -> tuple[str, ...]:
        for proxy in proxies:
            ipaddress.ip_network(proxy)
        return proxies


class AuditSettings(Settings):
    title = "Audit trail"

    audit_url: Annotated[str | None, Secret(has_flag=True)] = None
    """Where to keep the audit trail: sqlite:///FILE, postgresql://… or off. With the private
    Redis, the data folder."""
    audit_retention: Annotated[float, Field(gt=0, le=36500 * DAY)] = 365 * DAY
    """How long an audit record is kept."""
    audit_buffer_bytes: Annotated[int, Field(gt=0, le=2**50)] = 128 * MIB
    """How much of Redis records may take while the database is away, up to a tenth of maxmemory."""


class WakeSettings(Settings):
    title = "Waking devices"

    wake_url: str | None = None
    """A webhook to call when a call waits for an offline install."""
    wake_secret: Annotated[str | None, Secret()] = None
    """Signs that webhook: whsec_ and base64. Give several, with commas, during a rotation."""


_LIMIT_HELP = {
    "max_arguments_bytes": "The size of a call's arguments.",
    "max_result_bytes": "The size of a result, with its attachments.",
    "max_stream_bytes": "The size of all of a call's chunks.",
    "max_nesting": "How deep arguments and outputs may nest.",
    "max_id_chars": "The length of an id.",
    "max_tools_per_install": "How many tools an install may declare.",
    "max_connections_per_install": "How many tabs or processes may serve one install.",
    "max_open_calls_per_user": "How many open calls a user may have.",
    "max_frames_per_second": "How many frames a connection may send in a second.",
    "max_device_bytes_per_user": (
        "How much of Redis a user's messages, declarations and chunks may take. "
        "Without it, 128 MiB or a tenth of Redis's maxmemory, whichever is less."
    ),
    "max_file_bytes": "The size of a file.",
    "max_device_file_bytes_per_user": "How much of the file store a user's devices may take.",
    "default_timeout": "How long a call may take, unless it or its tool says otherwise.",
    "consent_timeout": "The same for a call that needs consent.",
    "max_timeout": "The longest timeout that a call or tool may ask for.",
    "default_lease": "How long a claim holds without word from its device.",
    "call_retention": "How long a call is kept after it ends.",
    "key_retention": "How long an idempotency key is remembered after its call ends.",
    "install_retention": "How long an install is kept after it was last seen.",
    "conversation_retention": "How long a conversation is kept after its last entry.",
    "file_retention": "How long an idle upload is kept, or a file that nothing has named.",
}


def _limit_fields() -> dict[str, Any]:
    return {
        each.name: (each.type, Field(each.default, gt=0, description=_LIMIT_HELP.get(each.name)))
        for each in msgspec.structs.fields(Limits)
    }


if TYPE_CHECKING:
    _EveryLimit = Settings
else:
    _EveryLimit = create_model("EveryLimit", __base__=Settings, **_limit_fields())


class LimitSettings(_EveryLimit):
    title = "Limits"

    def as_limits(self) -> Limits:
        return Limits(**self.model_dump())
