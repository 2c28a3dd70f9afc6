"""Checks a request against the limits and its tool, and turns it into a submission."""

from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec

from toolbridge.core.tools.toolbox import Offer
from toolbridge.ledger.calls.agent_side import NewCall, Submission
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import nests_deeper, to_text, to_value

_MAX_TRACEPARENT_CHARS = 128
_canonical = msgspec.json.Encoder(order="sorted").encode


class Arguments(NamedTuple):
    text: str
    value: dict[str, Any]


def check_request(request: CallRequest, limits: Limits) -> None:
    limits.check_ids(
        user_id=request.user_id,
        tool=request.tool,
        install_id=request.install_id,
        conversation_id=request.conversation_id,
        message_id=request.message_id,
        reply_to=request.reply_to,
    )
    for field, seconds in ("timeout", request.timeout), ("pickup_timeout", request.pickup_timeout):
        if seconds is not None and not 0 < seconds <= limits.max_timeout:
            raise Refused(
                "bad_request", f"`{field}` must be above 0 and at most {limits.max_timeout:g} s"
            )
    if request.traceparent and len(request.traceparent) > _MAX_TRACEPARENT_CHARS:
        raise Refused("bad_request", "`traceparent` is not a W3C trace context")


def read_arguments(request: CallRequest, limits: Limits) -> Arguments:
    """The arguments as an object, whether they came as one or as JSON text that holds one."""
    payload = bytes(request.arguments)
    if payload.startswith(b'"'):
        payload = to_value(payload).strip().encode()
    if len(payload) > limits.max_arguments_bytes:
        raise Refused(
            "too_large",
            f"`arguments` has {len(payload)} bytes; the limit is {limits.max_arguments_bytes}",
        )
    if payload in (b"", b"null"):
        return Arguments("{}", {})
    if payload.endswith((b"}", b"]")) and nests_deeper(payload, limits.max_nesting):
        raise Refused("too_large", f"`arguments` nests deeper than {limits.max_nesting} levels")
    try:
        value = to_value(payload)
    except Refused as refusal:
        message = f"`arguments` is not valid JSON: {refusal.message}"
        raise Refused("invalid_arguments", message) from None
    if not isinstance(value, dict):
        raise Refused("invalid_arguments", "`arguments` must be a JSON object")
    return Arguments(to_text(payload, "arguments"), value)


def fingerprint_of(tool: str, arguments: Arguments) -> str:
    """Equal for requests that differ only in spacing or in the order of keys."""
    return blake2b(_canonical((tool, arguments.value)), digest_size=8).hexdigest()


def admit(
    request: CallRequest,
    arguments: Arguments,
    call: NewCall,
    offers: dict[str, Offer],
    version: str,
    limits: Limits,
) -> Submission:
    """Complete `call` from its tool's definition, or refuse it."""
    offer = offers.get(request.tool)
    if offer is None:
        raise Refused("unknown_tool", _unknown_tool(request, call.install_id, offers))
    if problem := offer.parameters.problem_with(arguments.value):
        raise Refused("invalid_arguments", f"Invalid arguments for {request.tool}: {problem}")

    tool = offer.tool
    call.mode = request.mode or tool.mode
    call.idempotent = tool.idempotent
    call.lease = tool.lease
    call.max_output_bytes = tool.max_output_bytes
    call.checks_output = tool.output_schema is not None
    call.declared_only = not (call.install_id or offer.in_catalog)
    call.catalog_consent = offer.catalog_consent
    usual_timeout = limits.consent_timeout if tool.consent else limits.default_timeout
    return Submission(
        call=call,
        version=version,
        arguments=arguments.text,
        timeout=request.timeout or tool.timeout or usual_timeout,
        output_schema=offer.output_schema,
        may_need_consent=tool.consent is not None,
        fail_if_offline=request.if_offline == "fail",
    )


def _unknown_tool(request: CallRequest, install_id: str | None, offers: dict[str, Offer]) -> str:
    owner = f"Install {install_id!r}" if install_id else f"User {request.user_id!r}"
    if not offers:
        return (
            f"{owner} has no tool {request.tool!r}, nor any other. Tools come from the catalog "
            "(--tools), or from a device's declarations if --accept-declarations admits them."
        )
    names = sorted(offers)
    listed = ", ".join(names[:20]) + (", …" if len(names) > 20 else "")
    return f"{owner} has no tool {request.tool!r}. The tools are: {listed}."
