"""Every limit, with its default. Sizes are bytes of JSON; durations are seconds."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from toolbridge.protocol.errors import Refused

KIB, MIB, GIB = 1024, 1024**2, 1024**3
HOUR, DAY = 3600.0, 86400.0

# Room for a frame's or request's own fields beside its payload.
ENVELOPE_BYTES = 64 * KIB
# Summaries, progress and error messages are shown to people and models, so they are clipped.
MAX_NOTE_CHARS = 4096
# Up to this size a frame is sent at once, however slow the link.
SMALL_FRAME_BYTES = 2 * KIB
_DEVICE_BYTES = 128 * MIB


class Limits(Struct, frozen=True, kw_only=True):
    """What a deployment accepts. Devices get these in `welcome`."""

    max_arguments_bytes: int = 256 * KIB
    max_result_bytes: int = 8 * MIB
    max_stream_bytes: int = 16 * MIB
    max_nesting: int = 64
    max_id_chars: int = 256
    max_tools_per_install: int = 256
    max_connections_per_install: int = 256
    max_open_calls_per_user: int = 1000
    max_frames_per_second: int = 1000
    # None leaves it to `fitted_to`. What a process applies, and a device gets, is a number.
    max_device_bytes_per_user: int | None = None
    max_file_bytes: int = GIB
    max_device_file_bytes_per_user: int = 10 * GIB
    default_timeout: float = 60.0
    consent_timeout: float = 300.0
    max_timeout: float = 7 * DAY
    default_lease: float = 15.0
    call_retention: float = HOUR
    key_retention: float = DAY
    install_retention: float = 90 * DAY
    conversation_retention: float = 7 * DAY
    file_retention: float = DAY

    @property
    def max_frame_bytes(self) -> int:
        """A result somewhat over its limit is still read, so that its call can be ended."""
        return 2 * self.max_result_bytes + 16 * ENVELOPE_BYTES

    @property
    def max_request_bytes(self) -> int:
        """The size limit of a call's request. Arguments given as JSON text grow when escaped."""
        return 3 * self.max_arguments_bytes + ENVELOPE_BYTES

    def fitted_to(self, redis_bytes: int | None) -> Self:
        """These limits on a Redis of this `maxmemory`. A quota that was set stays as it is."""
        quota = min(_DEVICE_BYTES, redis_bytes // 10) if redis_bytes else _DEVICE_BYTES
        return replace(self, max_device_bytes_per_user=self.max_device_bytes_per_user or quota)

    def check_ids(self, **ids: str | None) -> None:
        """Refuse an id that is empty or too long, naming its field."""
        for value in ids.values():
            if value is not None and not 0 < len(value) <= self.max_id_chars:
                name = next(name for name in ids if ids[name] is value)
                raise Refused(
                    "bad_request",
                    f"`{name}` must have 1 to {self.max_id_chars} characters, not {len(value)}",
                )

    def check_claim(self, call_id: str, claim_id: str) -> None:
        if not 0 < len(call_id) <= self.max_id_chars >= len(claim_id) > 0:
            self.check_ids(call_id=call_id, claim_id=claim_id)


def clip(note: str) -> str:
    """Shorten a summary or message to `MAX_NOTE_CHARS`, and show that it was shortened."""
    return note if len(note) <= MAX_NOTE_CHARS else note[: MAX_NOTE_CHARS - 1] + "…"
