"""Leaves a client of each dialect in mid-call, and has it go on later from what it had kept."""

import copy

from tests.dialects.mekik.connector import Connector
from tests.dialects.omnia.dashboard import dashboard
from tests.dialects.stream_chat.support import App, Channel
from tests.support.processes import PATIENCE


async def leave_in_mid_call(backend, stream, sockets, ttl):
    """Returns what the clients and Stream hold, as JSON values. `sockets` keeps them connected."""

    async def submit(user, install):
        request = {"user_id": user, "install_id": install, "tool": "locate"}
        return (await backend.request("POST", "/v1/calls", request))[1]["id"]

    tab = await Connector(await backend.token("mekik", "tab", ttl=ttl), ["locate"]).connect(backend)
    sockets.push_async_callback(tab.disconnect)
    await submit("mekik", "tab")
    await tab.answer(await tab.running(), {"ok": True, "result": "Oslo"})
    await tab.next("tool_call", status="completed")
    await submit("mekik", "tab")
    mekik = {"call": await tab.running(), "token": tab.token, "conversation": tab.conversation}
    mekik["traces"] = [frame for frame in tab.frames if frame["type"] == "tool_call"]

    client = await sockets.enter_async_context(dashboard(backend, "omnia"))
    omnia = {"call": await submit("omnia", "browser"), "session": client.session}
    await client.prompt()
    await client.say("Still there?")
    await backend.request("GET", f"/v1/conversations/{client.session}/entries", wait=30)

    channel = Channel(backend, stream, "streamer")
    app = App(channel, "streamer")
    webhook = app.message()
    assert await channel.hook(webhook) == (200, "accepted")
    assert (await app.register("scan"))[0] == 200
    call_id = await app.called(reply_id := channel.foreign_reply(), "scan")
    await channel.step("awaiting_client", call_id)
    stream_chat = {"call": call_id, "webhook": webhook, "reply": stream.messages[reply_id]}
    return {"mekik": mekik, "omnia": omnia, "stream_chat": stream_chat}


async def go_on(backend, stream, kept):
    await _in_mekik(backend, **kept["mekik"])
    await _in_omnia(backend, **kept["omnia"])
    await _in_stream_chat(backend, stream, **kept["stream_chat"])


async def _read(backend, call_id, wait=PATIENCE):
    return (await backend.request("GET", f"/v1/calls/{call_id}", wait=wait))[1]


async def _in_mekik(backend, call, token, conversation, traces):
    tab = await Connector(token, ["locate"], conversation=conversation).connect(backend)
    assert tab.welcome["watermark"] >= traces[-1]["seq"]
    assert await tab.running() == call
    await tab.answer(call, {"ok": True, "result": "Bergen"})
    assert (await _read(backend, call))["output"] == "Bergen"
    # The open call came with the welcome, so it may be answered before the replay has arrived.
    for trace in traces:
        await tab.frame(lambda frame, trace=trace: frame == trace)
    await tab.disconnect()


async def _in_omnia(backend, call, session):
    assert (await _read(backend, call, wait=0))["dialect_status"] == "pending"
    async with dashboard(backend, "omnia") as client:
        client.session = session
        await client.tell("tool_result", call, result="Bergen")
        ended = await _read(backend, call)
    assert (ended["output"], ended["dialect_status"]) == ("Bergen", "success")


async def _in_stream_chat(backend, stream, call, webhook, reply):
    channel = Channel(backend, stream, "streamer", id=reply["cid"].partition(":")[2])
    stream.messages[reply["id"]] = copy.deepcopy(reply)
    app = App(channel, "streamer")
    assert await channel.hook(webhook) == (200, "duplicate")
    assert (await app.post("tool-results", tool_call_id=call, output=64))[0] == 200
    await channel.step("completed", call)
    await channel.step("awaiting_client", await app.called(channel.foreign_reply(), "scan"))
