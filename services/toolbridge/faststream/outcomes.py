"""How an invocation ended, read from an entry of the outcomes or of the dead letters."""

from datetime import UTC, datetime
from typing import Any

import msgspec
from faststream import StreamMessage
from faststream.exceptions import AckMessage
from msgspec import Raw, Struct
from pydantic_core import core_schema

from toolbridge.faststream.schemas import json_schema
from toolbridge.protocol.calls import Call, CallError
from toolbridge.protocol.errors import Refusal
from toolbridge.protocol.exact_json import exact_json
from toolbridge.protocol.payloads import encode


class Outcome(Struct, frozen=True):
    """The end of the invocation `key`: its final `call`, or else the `refusal` to make one."""

    key: str
    call: Call | None = None
    refusal: Refusal | None = None

    # FastStream checks a handler's arguments with pydantic, which knows no Struct.
    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.is_instance_schema(cls)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return json_schema(cls)


class _Entry(Struct):
    """The fields of either stream. A dead letter has a key only if it is an invocation's."""

    key: str = ""
    call: str = ""
    code: Any = "internal"
    message: str = ""


def decode_outcome(message: StreamMessage[Any]) -> Outcome:
    entry = msgspec.json.decode(message.body, type=_Entry)
    if not entry.key:
        raise AckMessage
    if entry.call:
        return Outcome(entry.key, call=msgspec.json.decode(entry.call, type=Call))
    return Outcome(entry.key, refusal=Refusal(entry.code, entry.message))


def fake_call(output: Any, error: CallError | None) -> str:
    now = datetime.now(UTC)
    call = Call(
        id="test-call",
        revision=1,
        user_id="test-user",
        tool="test_tool",
        state="failed" if error else "completed",
        raw_output=msgspec.UNSET if error else Raw(exact_json(output)),
        error=error,
        created_at=now,
        deadline=now,
        finished_at=now,
    )
    return encode(call).decode()
