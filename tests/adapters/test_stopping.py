import asyncio
import json

import aiohttp

from tests.adapters.support import mcp_client
from tests.conversations.support import running
from tests.support.backend import Backend


async def test_a_stopping_backend_ends_its_requests_and_the_turn_goes_on(
    backend, bridge, user, phone, tmp_path
):
    go_on = asyncio.Event()

    async def agent(turn):
        await go_on.wait()
        return "Still here"

    token = await backend.token(user, "tab")
    message = {"id": "m", "role": "user", "content": "Hello"}
    run = {"threadId": user, "runId": "r", "messages": [message]}
    headers = {"authorization": f"Bearer {token}"}
    with Backend(tmp_path, backend.redis_url, "--dialects", "ag-ui,mcp") as stopping:
        async with (
            running(agent, bridge),
            mcp_client(stopping, user=user) as client,
            aiohttp.request("POST", f"{stopping.url}/ag-ui", json=run, headers=headers) as response,
        ):
            calling = asyncio.create_task(client.call_tool("scan"))
            await phone.scan_started()
            assert await asyncio.to_thread(stopping.stop) == 0

            told = (await calling).content[0].text
            assert told == "Error (cancelled): The call was cancelled. The tool may have run."
            last = json.loads((await response.text()).rpartition("data: ")[2])
            assert (last["type"], last["code"]) == ("RUN_ERROR", "unavailable")
            go_on.set()
            assert "Still here" in (await backend.request("POST", "/ag-ui", run, key=token))[1]
