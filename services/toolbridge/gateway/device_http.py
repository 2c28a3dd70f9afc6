"""The device protocol over plain HTTP, for devices that are woken by a push."""

import contextlib

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from toolbridge.core.devices.polling import poll_calls
from toolbridge.core.devices.session import DeviceSession, check_protocol
from toolbridge.gateway.calls import Waiting
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol import frames
from toolbridge.protocol.calls import PolledCalls
from toolbridge.protocol.errors import HTTP_STATUS, Refused
from toolbridge.protocol.frames import BackendFrame, RefusedFrame
from toolbridge.protocol.levels import for_level
from toolbridge.protocol.limits import ENVELOPE_BYTES
from toolbridge.runtime.faults import as_refusal
from toolbridge.web.answers import level_of
from toolbridge.web.bodies import json_response, read_body, stated_size
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.long_requests import until_client_leaves
from toolbridge.web.rate import check_rate
from toolbridge.web.services import Services

endpoints = Endpoints()


class Polling(Waiting):
    after: str | None = None


# Its refusals are frames, not the agent API's errors, so it checks the token itself.
@endpoints.add("POST", "/v1/device", returns=frames.Welcome | frames.Reply)
async def send_frame(services: Services, request: Request) -> Response:
    """Send one frame, with a device token as the Bearer, and get its reply."""
    data, level = b"", level_of(request)
    reply: BackendFrame
    try:
        device = (await services.access.device_token(request)).device
        check_rate(services, device)
        most = services.hub.limits.max_frame_bytes
        await services.pacer.turn(device.user_id, stated_size(request, most))
        data = await read_body(request, most)
        frame, session = frames.read_device_frame(data), DeviceSession(services.hub, device)
        if isinstance(frame, frames.Hello):
            level = max(level, frame.api)
            check_protocol(frame)
            reply = session.welcome(await session.declare(frame.tools))
            reply.ref = frame.ref
        else:
            reply = await session.handle(frame)
    except ClientDisconnect:
        raise
    except Exception as error:
        refusal = as_refusal(error, "frame_failed")
        services.hub.refusals[refusal.code] += 1
        if refusal.code == "rate_limited" and not data:
            with contextlib.suppress(Refused):  # a small frame is still read, for its `ref`
                data = await read_body(request, ENVELOPE_BYTES)
        reply = RefusedFrame.of(refusal, frames.ref_of(data))
    reply = for_level(reply, level)
    return json_response(reply, HTTP_STATUS[reply.code] if isinstance(reply, RefusedFrame) else 200)


@endpoints.add("GET", "/v1/device/calls", refuses=("rate_limited",))
async def poll(services: Services, request: Request, device: Device, query: Polling) -> PolledCalls:
    """The install's open calls, or with `after` what changed since, endings included."""
    check_rate(services, device)
    polling = poll_calls(
        services.hub, device, after=query.after, wait=query.wait, level=level_of(request)
    )
    return await until_client_leaves(request, polling)
