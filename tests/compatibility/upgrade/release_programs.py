"""Programs that run on the release's code: `python -m … FUNCTION REDIS_URL [FOLDER]`."""

import asyncio
import contextlib
import json
import sys

from toolbridge import Bridge, Refused, Worker


async def after_the_crash(url):
    """Leaves work that no backend has seen, and prints its calls' ids."""
    target = {"user_id": "others", "install_id": "phone"}
    async with Bridge(url) as bridge:
        unrelayed = await bridge.submit("locate", **target)
        await bridge.cancel(unrelayed.id)
        overdue = await bridge.submit("locate", timeout=0.5, **target)
        await bridge.publish(
            {
                "type": "custom_client_tool_invocation",
                "id": "unread",
                "tool": {"name": "locate"},
                "target_user_id": "producer",
                "target_client_id": "phone",
            }
        )
    print(json.dumps({"unrelayed": unrelayed.id, "overdue": overdue.id}))


async def make_typos(url):
    """Each is stored, and its answer then cannot be read."""
    async with Bridge(url, retry_for=0) as bridge:
        for typo in ({"mode": "sync"}, {"mode": 1}, {"message_id": ["m1"]}):
            with contextlib.suppress(Refused):
                await bridge.submit("locate", user_id="mia", timeout=600, **typo)


async def stay_connected(url, state_dir):
    async with Worker().running(url, user_id="lingerer", install_id="server", state_dir=state_dir):
        print("connected", flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))
