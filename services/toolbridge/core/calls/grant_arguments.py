"""The arguments that a grant covers: which are equal to them, and how a listing shows them."""

import asyncio
import decimal
from collections.abc import Callable
from hashlib import blake2b
from typing import TypeVar

import msgspec
from msgspec import Raw

from toolbridge.ledger.calls.device_side import GrantArguments
from toolbridge.protocol.calls import Call
from toolbridge.protocol.consent_text import argument_lines, file_lines
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.limits import KIB

T = TypeVar("T")

_MAX_PREVIEW_CHARS = 512
_MOST_BYTES_ON_THE_LOOP = 8 * KIB
_MOST_DIGITS_WRITTEN_OUT = 40
_EXACTLY = decimal.Context(
    decimal.MAX_PREC, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX, traps=[decimal.Inexact]
)


def _number(text: str) -> int | Raw:
    """One spelling for each number. A float would make two that differ far down equal."""
    try:
        number = _EXACTLY.create_decimal(text).normalize(_EXACTLY)
    except decimal.Inexact:  # its exponent is out of range
        return Raw(text)
    is_short = number.adjusted() < _MOST_DIGITS_WRITTEN_OUT
    return int(number) if is_short and number == number.to_integral_value() else Raw(str(number))


_read = msgspec.json.Decoder(float_hook=_number).decode
_canonical = msgspec.json.Encoder(order="sorted").encode


def _digest(arguments: bytes, files: tuple[FileInfo, ...]) -> str:
    # Not by id, which is new with each upload of the same file.
    contents = [(file.name, file.mime_type, file.sha256) for file in files]
    return blake2b(_canonical((_read(arguments), contents)), digest_size=16).hexdigest()


def _preview(call: Call) -> str:
    text = "; ".join([*argument_lines(call), *(f"file {line}" for line in file_lines(call))])
    return text if len(text) <= _MAX_PREVIEW_CHARS else f"{text[: _MAX_PREVIEW_CHARS - 1]}…"


async def _without_holding_up(size: int, work: Callable[[], T]) -> T:
    return work() if size <= _MOST_BYTES_ON_THE_LOOP else await asyncio.to_thread(work)


async def arguments_digest(arguments: bytes, files: tuple[FileInfo, ...]) -> str:
    """A digest that is equal for arguments that are equal as JSON values, with equal files."""
    return await _without_holding_up(len(arguments), lambda: _digest(arguments, files))


async def grant_arguments(call: Call) -> GrantArguments:
    arguments = bytes(call.raw_arguments or b"{}")
    return GrantArguments(
        digest=await arguments_digest(arguments, call.input_files),
        preview=await _without_holding_up(len(arguments), lambda: _preview(call)),
    )
