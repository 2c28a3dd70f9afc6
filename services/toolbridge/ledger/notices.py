"""What scripts publish to one process about the calls that it serves or waits for."""

import msgspec

from toolbridge.protocol.calls import Call


class Notice(msgspec.Struct):
    """For a connection, or without one for the process's waiting requests.

    A large call is not sent but named by `call_id`.
    """

    connection: str | None = None
    call: Call | None = None
    call_id: str | None = None
    revoked: bool = False


decode_notices = msgspec.json.Decoder(list[Notice], strict=False).decode


def channel_of(process: str) -> str:
    return f"toolbridge:process:{process}"
