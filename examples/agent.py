"""An agent in ten lines. It is scripted: it answers every message with the device's battery level.

Run it with `toolbridge agent examples.agent:answer`, or as a script.
"""

import asyncio

from toolbridge import Bridge, Turn, run_agent


async def answer(turn: Turn) -> str:
    if "read_battery" not in (tool.name for tool in turn.tools):
        return "This device cannot read its battery."
    await turn.say("Let me look. ")
    battery = await turn.call("read_battery")
    return battery.text if battery.is_error else f"Your battery is at {battery.output['level']}%."


async def main() -> None:
    async with Bridge() as bridge:
        await run_agent(answer, bridge)


if __name__ == "__main__":
    asyncio.run(main())
