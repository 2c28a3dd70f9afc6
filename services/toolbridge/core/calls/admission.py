"""Checks a request against the limits and its tool. Nothing else reaches the ledger."""

import math
import os
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from toolbridge.core.tools.repairs import may_become
from toolbridge.core.tools.toolbox import Offer
from toolbridge.ledger.calls.record import Head, Rules
from toolbridge.ledger.redis.shards import call_id_of
from toolbridge.protocol.calls import MAX_METADATA_BYTES, Call, CallRequest
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.keys import ROOT, Caller
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import NULL, encode, nests_deeper, parse, to_value
from toolbridge.protocol.tool_names import real_name

_MAX_TRACEPARENT_CHARS = 128
_REQUESTS = msgspec.json.Decoder(CallRequest)
_NO_RULES = Rules()

_canonical = msgspec.json.Encoder(order="sorted").encode


class TurnTerms(msgspec.Struct):
    """What a turn adds to its call's request."""

    page_id: str | None
    follow_up: bool


class CheckedRequest(msgspec.Struct, gc=False):
    """`arguments` is the JSON of `values`. The head's rules are set by `admit`."""

    request: CallRequest
    head: Head
    arguments: bytes
    values: dict[str, Any]
    caller: Caller
    turn: TurnTerms | None

    @property
    def page_id(self) -> str | None:
        return self.turn.page_id if self.turn else None


def check_request(
    given: CallRequest,
    limits: Limits,
    outcome_key: str | None = None,
    keeps_key: bool = True,
    caller: Caller = ROOT,
    turn: TurnTerms | None = None,
) -> CheckedRequest:
    """Check a request's fields. Every request comes here, whether decoded or built by a program."""
    arguments, values = read_arguments(given, limits)
    given_key: object = given.idempotency_key
    if isinstance(given_key, int):
        # The first release took a number on a Redis URL, and it must lead to the same call.
        request = _as_decoded(replace(given, idempotency_key=None))
        request.idempotency_key = given.idempotency_key
    else:
        request = _as_decoded(given)
    limits.check_ids(
        user_id=request.user_id,
        tool=request.tool,
        install_id=request.install_id,
        conversation_id=request.conversation_id,
        message_id=request.message_id,
        reply_to=request.reply_to,
    )
    if given.timeout is not None or given.pickup_timeout is not None:
        _check_seconds("timeout", given.timeout, request.timeout, limits)
        _check_seconds("pickup_timeout", given.pickup_timeout, request.pickup_timeout, limits)
    if request.traceparent and len(request.traceparent) > _MAX_TRACEPARENT_CHARS:
        raise Refused("bad_request", "`traceparent` is not a W3C trace context")
    if caller is not ROOT and not turn:
        _check_reach(caller, request)

    named_by = ROOT if turn else caller  # whoever takes a turn over must find its calls
    key = request.idempotency_key or os.urandom(16).hex()
    is_keyed = keeps_key and request.idempotency_key
    head = Head(
        call_id_of(
            request.user_id, request.conversation_id, request.message_id, key, named_by.name
        ),
        request.user_id,
        request.tool,
        _NO_RULES,
        fingerprint_of(request.tool, values, request.input_files) if is_keyed else None,
        outcome_key,
        request.conversation_id,
        request.message_id,
        request.traceparent,
    )
    if request.metadata != NULL:
        head.metadata = _checked_metadata(bytes(request.metadata), limits)
    return CheckedRequest(request, head, arguments, values, caller, turn)


def _check_reach(caller: Caller, request: CallRequest) -> None:
    """Check that the caller may make this request.

    The tool is checked later, under its real name.
    """
    caller.require_user(request.user_id)
    if request.conversation_id or request.reply_to:
        caller.require("turns", "`conversation_id` or `reply_to`")
        if caller.users is not None:
            raise caller.refusal("is only for some users, and a conversation may have others")


def _checked_metadata(text: bytes, limits: Limits) -> bytes:
    if len(text) > MAX_METADATA_BYTES:
        message = f"`metadata` has {len(text)} bytes; the limit is {MAX_METADATA_BYTES}"
        raise Refused("too_large", message)
    if nests_deeper(text, limits.max_nesting):
        raise Refused("too_large", f"`metadata` nests deeper than {limits.max_nesting} levels")
    if not isinstance(to_value(text), dict):
        raise Refused("bad_request", "`metadata` must be a JSON object")
    return msgspec.json.format(text, indent=-1)  # on one line, as server-sent events need it


def _as_decoded(request: CallRequest) -> CallRequest:
    """A struct checks its fields only when it is decoded."""
    try:
        return parse(_REQUESTS, encode(request))
    except (TypeError, UnicodeError, RecursionError) as error:
        raise Refused("bad_request", f"The request is not JSON: {error}") from None


def _check_seconds(field: str, given: object, seconds: float | None, limits: Limits) -> None:
    # JSON turns NaN and infinity into null.
    if given is not None and (seconds or math.inf) > limits.max_timeout:
        message = f"`{field}` must be above 0 and at most {limits.max_timeout:g} s"
        raise Refused("bad_request", message)


def read_arguments(request: CallRequest, limits: Limits) -> tuple[bytes, dict[str, Any]]:
    """The arguments as an object, whether they came as one or as JSON text that holds one."""
    payload = bytes(request.arguments)
    if payload[:1] == b'"':
        payload = to_value(payload).strip().encode()
    if len(payload) > limits.max_arguments_bytes:
        raise Refused(
            "too_large",
            f"`arguments` has {len(payload)} bytes; the limit is {limits.max_arguments_bytes}",
        )
    if payload in (b"", b"null"):
        return b"{}", {}
    if nests_deeper(payload, limits.max_nesting) and payload.endswith((b"}", b"]")):
        raise Refused("too_large", f"`arguments` nests deeper than {limits.max_nesting} levels")
    try:
        values = to_value(payload)
    except Refused as refusal:
        message = f"`arguments` is not valid JSON: {refusal.message}"
        raise Refused("invalid_arguments", message) from None
    if not isinstance(values, dict):
        raise Refused("invalid_arguments", "`arguments` must be a JSON object")
    return payload, values


def fingerprint_of(tool: str, values: dict[str, Any], files: tuple[str, ...] = ()) -> str:
    """A digest of a request.

    Equal for requests that differ only in spacing or in the order of keys.
    """
    asked = (tool, values, files) if files else (tool, values)
    return blake2b(_canonical(asked), digest_size=8).hexdigest()


def admit_as_sent(checked: CheckedRequest, offer: Offer) -> CheckedRequest | None:
    """The fast path of `admit`, which needs no wait. None means that `admit` must decide."""
    is_by_name = checked.head.tool == offer.tool.name
    if is_by_name and offer.parameters.plainly_takes(checked.arguments, checked.values):
        return _with_rules(checked, offer.rules)
    return None


async def admit(checked: CheckedRequest, offer: Offer, limits: Limits) -> CheckedRequest:
    """Apply the tool's real name and rules and repair the arguments, or refuse the request."""
    request = checked.request
    problem, repaired = await offer.parameters.check(checked.arguments, request.user_id, "admit")
    if problem:
        raise Refused("invalid_arguments", f"Invalid arguments for {request.tool}: {problem}")
    if repaired:
        arguments, values = read_arguments(replace(request, arguments=Raw(repaired)), limits)
        checked = replace(checked, arguments=arguments, values=values)
    return _with_rules(_restated(checked, offer.tool.name, checked.values), offer.rules)


def read_as_earlier(checked: CheckedRequest, earlier: Call) -> CheckedRequest:
    """Read a repeated request whose tool has gone.

    Only the call that its key made shows which tool an alias meant, and how the arguments were
    repaired.
    """
    values = earlier.arguments
    if real_name(checked.request.tool, [earlier.tool]) and may_become(checked.values, values):
        return _restated(checked, earlier.tool, values)
    return checked


def with_files_of(checked: CheckedRequest, earlier: Call) -> CheckedRequest:
    """A caller that starts over uploads its files again. Equal ones make it the same request."""
    now, then = checked.head.input_files, earlier.input_files
    if [replace(file, id="") for file in now] != [replace(file, id="") for file in then]:
        return checked
    request = replace(checked.request, input_files=tuple(file.id for file in then))
    return _restated(replace(checked, request=request), checked.head.tool, checked.values)


def _restated(checked: CheckedRequest, tool: str, values: dict[str, Any]) -> CheckedRequest:
    fingerprint = checked.head.fingerprint and fingerprint_of(
        tool, values, checked.request.input_files
    )
    return replace(checked, head=replace(checked.head, tool=tool, fingerprint=fingerprint))


def _with_rules(checked: CheckedRequest, rules: Rules) -> CheckedRequest:
    request = checked.request
    if request.mode or request.pickup_timeout:
        mode = request.mode or rules.mode
        rules = replace(rules, mode=mode, pickup_timeout=request.pickup_timeout)
    if checked.turn:
        rules = replace(rules, in_turn=True, follow_up=checked.turn.follow_up)
    if checked.caller is not ROOT:
        rules = replace(rules, caller=checked.caller.name)
    checked.head.rules = rules
    return checked


def unknown_tool(request: CallRequest, names: list[str]) -> Refused:
    owner = f"Install {request.install_id!r}" if request.install_id else f"User {request.user_id!r}"
    if not names:
        return Refused(
            "unknown_tool",
            f"{owner} has no tool {request.tool!r}, nor any other. Tools come from the catalog "
            "(--tools), or from a device's declarations if --accept-declarations admits them.",
        )
    listed = ", ".join(names[:20]) + (", …" if len(names) > 20 else "")
    message = f"{owner} has no tool {request.tool!r}. The tools are: {listed}."
    return Refused("unknown_tool", message)
