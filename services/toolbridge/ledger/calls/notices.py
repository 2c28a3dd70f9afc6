"""What scripts publish to one process about the calls that it serves or waits for."""

import msgspec
from msgspec import UNSET, Raw, UnsetType

from toolbridge.protocol.calls import Attachment, Call


class Notice(msgspec.Struct):
    """For a connection, or without one for the process's waiting requests.

    A large call is not sent but named by `call_id`. Waiting requests are sent no `arguments`.
    """

    connection: str | None = None
    call: Call | None = None
    call_id: str | None = None
    revoked: bool = False
    # Beside the call, because putting them inside would cost Redis a copy.
    arguments: Raw | UnsetType = UNSET
    output: Raw | UnsetType = UNSET
    attachments: tuple[Attachment, ...] = ()

    def __post_init__(self) -> None:
        if call := self.call:
            call.raw_arguments, call.raw_output = self.arguments, self.output
            call.attachments = self.attachments


decode_notices = msgspec.json.Decoder(list[Notice], strict=False).decode


def channel_of(process: str) -> str:
    return f"toolbridge:process:{process}"
