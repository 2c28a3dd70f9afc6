"""An agent process that answers messages, each with one call. Its turns outlive it."""

import asyncio
import json
import math
import sys

import uvloop

from tests.faults.plan import plan_of
from tests.faults.records import Accepted, Asked, Ended, Writer
from toolbridge import Bridge, run_agent
from toolbridge.runtime.retries import once_available

LEASE = 2


def reply_to(key):
    return f"Looking. Did {key}."


async def keep_answering(folder, name, url, api_key):
    records = Writer(folder, name)

    async def answer(turn):
        if not turn.text.startswith("chat-"):  # a producer's, or the troublemaker's
            return "Noted."
        plan = plan_of(key := turn.text)
        await turn.say("Looking. ")
        call = await turn.submit(plan.tool, plan.arguments, timeout=plan.timeout)
        records.write(Asked.of(key, plan, install=turn.install_id))
        records.write(Accepted(key, call.id, str(call.created_at)))
        records.write(Ended.of(key, await turn.bridge.get(call.id, wait=math.inf)))
        await asyncio.sleep(plan.seconds)  # some die between a call's end and their reply
        return f"Did {key}."

    bridge = Bridge(url, api_key=api_key, retry_for=math.inf)
    await run_agent(answer, await once_available(bridge.__aenter__, "waiting"), lease=LEASE)


if __name__ == "__main__":
    uvloop.run(keep_answering(**json.loads(sys.argv[1])))
