"""A turn's messages as they are remembered: the framework's own, grouped so that none is orphaned.

A message of the model is kept whole or not at all, because a provider may have signed it.
"""

from collections.abc import Iterator
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from toolbridge.agent.answering.values import clipped, parsed
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.turns import MAX_REMEMBERED_BYTES

_RESULT_SIZES = (128 * KIB, 32 * KIB, 8 * KIB, 2 * KIB, 512)


class Result(Struct, omit_defaults=True):
    """What came of one call: the whole `message`, else the history's `device_call`, else `text`."""

    id: str
    name: str
    open_with: str | None = None  # while it has no result, the digest of its arguments
    message: Any = None
    device_call: str | None = None
    text: str = ""
    is_error: bool = False


class Step(Struct, omit_defaults=True):
    """One answer of the model, as whole `messages` or else as `text`, and its calls' results."""

    messages: list[Any] = []
    text: str = ""
    results: list[Result] = []


class Record(Struct, omit_defaults=True):
    format: str
    steps: list[Step]
    reply_bytes: int  # how much of the reply's text the steps cover
    note: str = ""  # what started a follow-up


def digest_of(arguments: Any) -> str:
    try:
        json = msgspec.json.encode(parsed(arguments), order="sorted")
    except (TypeError, ValueError):
        json = b""
    return blake2b(json, digest_size=8).hexdigest()


def fitted(record: Record) -> bytes | None:
    """The record as JSON within the size limit. Drops parts of `record` until it fits."""
    for _ in _shedding(record.steps):
        json = encode(replace(record, steps=list(map(_without_repeats, record.steps))))
        if len(json) <= MAX_REMEMBERED_BYTES:
            return json
    return None


def _without_repeats(step: Step) -> Step:
    if not step.messages:  # nothing asks for the other results any more
        return replace(step, results=[r for r in step.results if r.device_call or r.open_with])
    results = [replace(each, text="") if each.message else each for each in step.results]
    return Step(step.messages, results=results)


def _shedding(steps: list[Step]) -> Iterator[None]:
    """Drops parts of the record, least important first. Yields at the start and after each drop."""
    yield
    results = [result for step in steps for result in step.results]
    for result in results:
        if result.device_call and result.message:
            result.message = None
            yield
    for most in _RESULT_SIZES:
        for result in results:
            if len(encode(result.message or result.text)) > most:
                result.message, result.text = None, clipped(result.text, most)
                yield
    for step in sorted(steps, key=lambda step: -len(encode(step.messages))):
        step.messages = []
        yield
