"""Sample traffic that fills every panel of the dashboard: traffic.py URL API_KEY_FILE.

It calls the workers, chats with the agent, and plays a phone whose owner is asked for consent.
A few of its requests are wrong on purpose.
"""

import asyncio
import contextlib
import itertools
import random
import signal
import sys
import tempfile
import uuid
from collections.abc import Awaitable, Callable
from pathlib import Path

import aiohttp

from toolbridge import Bridge, Call, Refused, Worker

USER = "mia"


async def answer_prompt(call: Call) -> bool:
    await asyncio.sleep(random.uniform(0.2, 2))
    return random.random() < 0.9


phone = Worker(on_consent=answer_prompt)


@phone.tool(idempotent=True)
def read_battery() -> dict[str, int]:
    """The charge of the battery, in percent."""
    return {"level": random.randint(5, 100)}


async def repeat(seconds: float, send: Callable[[], Awaitable[object]]) -> None:
    async def once() -> None:
        # The dashboard is where refusals and outages show.
        with contextlib.suppress(Refused, aiohttp.ClientError, TimeoutError):
            await send()

    async with asyncio.TaskGroup() as tasks:
        while True:
            tasks.create_task(once())
            await asyncio.sleep(seconds * random.uniform(0.5, 1.5))


async def main(url: str, api_key: str) -> None:
    async with contextlib.AsyncExitStack() as stack:
        bridge = await stack.enter_async_context(Bridge(url, api_key=api_key))
        http = await stack.enter_async_context(
            aiohttp.ClientSession(url, headers={"authorization": f"Bearer {api_key}"})
        )
        await stack.enter_async_context(
            phone.running(
                url,
                token=lambda: bridge.token(USER, "phone"),
                state_dir=stack.enter_context(tempfile.TemporaryDirectory()),
            )
        )
        chats = itertools.cycle(range(5))

        async def report(pages: object) -> None:
            await bridge.call("render_report", {"pages": pages}, user_id=USER, install_id="server")

        async def chat() -> None:
            message = {"id": uuid.uuid4().hex, "text": "How is my battery?", "client_id": "phone"}
            event = {
                "type": "message.new",
                "cid": f"sample:{next(chats)}",
                "message": {**message, "user": {"id": USER}},
            }
            (await http.post("/v1/events", json=event)).release()

        traffic = asyncio.gather(
            repeat(0.2, lambda: report(random.randint(1, 30))),
            repeat(2, chat),
            repeat(10, lambda: report(400)),  # fails in the tool
            repeat(10, lambda: report("many")),  # is refused
        )
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, traffic.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await traffic


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], Path(sys.argv[2]).read_text()))
