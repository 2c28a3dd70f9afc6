"""An audit record as Redis holds it. lua/_audit.lua writes the same list."""

import msgspec


class Row(msgspec.Struct, array_like=True, gc=False):
    """`at` is in milliseconds, and `metadata` is JSON. Part of the stored format.

    `at` and `id` together name a record, so storing it twice is harmless. A call's `id` is its
    own, which alone would not do: it can come back once its idempotency key is forgotten.
    """

    at: int
    id: str
    type: str
    user_id: str | None = None
    install_id: str | None = None
    call_id: str | None = None
    tool: str | None = None
    caller: str | None = None
    metadata: str | None = None
    state: str | None = None
    error_code: str | None = None
    decision: str | None = None


pack_rows = msgspec.msgpack.Encoder().encode
read_rows = msgspec.msgpack.Decoder(list[Row]).decode
