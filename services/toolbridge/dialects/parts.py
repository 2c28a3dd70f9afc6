"""The parts that adapters emit. An agent may emit these types with any other data."""

from typing import Literal

from msgspec import UNSET, Raw, Struct, UnsetType

from toolbridge.protocol.conversations import PartEntry
from toolbridge.protocol.payloads import read_as


class ServerTool(Struct):
    name: str
    status: Literal["running", "completed", "failed"]
    arguments: Raw | UnsetType = UNSET
    output: Raw | UnsetType = UNSET


class _Reasoning(Struct):
    text: str


def tool_in(part: PartEntry) -> ServerTool | None:
    return read_as(part.raw_data, ServerTool) if part.type == "tool" else None


def reasoning_in(part: PartEntry) -> str | None:
    reasoning = read_as(part.raw_data, _Reasoning) if part.type == "reasoning" else None
    return reasoning.text if reasoning else None


def is_object(value: Raw) -> bool:
    return bytes(value).lstrip().startswith(b"{")
