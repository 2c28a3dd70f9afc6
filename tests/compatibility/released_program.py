"""An agent and a device, run on the first release's code. It prints what it saw as JSON."""

import asyncio
import json
import sys

import toolbridge
from toolbridge import Bridge, Refused, Worker

url, api_key, transport, state_dir, feed_position = sys.argv[1:]
worker = Worker()
worker.tool(lambda text: text, name="echo")


async def code_of(request):
    try:
        await request
    except Refused as refusal:
        return refusal.code
    return None


async def main():
    async with Bridge(url, api_key=api_key, retry_for=0) as bridge:
        token = await bridge.token("mia", "laptop")
        async with worker.running(url, token=token, transport=transport, state_dir=state_dir):
            call = await bridge.call("echo", {"text": "hi"}, user_id="mia")
        feed = bridge.feed(feed_position)
        seen = {
            "module": toolbridge.__file__,
            "output": call.output,
            "route": await code_of(bridge.grants("mia")),
            "letters": [letter.code for letter in (await bridge.dead_letters()).dead_letters],
            "feed": (await anext(feed)).error.code,
        }
        await feed.aclose()
    print(json.dumps(seen))


asyncio.run(main())
