"""A FastStream service that invokes a tool on one person's device, and stops at its outcome.

    python examples/faststream_service.py USER_ID REDIS_URL

The embedded Redis has its URL in .toolbridge/redis-url.
"""

import asyncio
import sys

from faststream import FastStream
from faststream.redis import RedisBroker

from toolbridge.faststream import Bus, Invocation, Outcome

user_id, redis_url = sys.argv[1:]
broker = RedisBroker(redis_url)
app, bus = FastStream(broker), Bus(broker)
battery = Invocation("read_battery", user_id=user_id)


@app.after_startup
async def ask() -> None:
    await bus.publish(battery)


@bus.outcomes("battery-example")
async def report(outcome: Outcome) -> None:
    if outcome.key == battery.key:  # a group gets the outcomes of every producer
        call = outcome.call
        print(f"{call.state} {call.output}" if call else outcome.refusal)
        app.exit()


asyncio.run(app.run())
