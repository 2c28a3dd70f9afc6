"""An agent process that starts each attempt from the top, as a model asked again would."""

import asyncio
import json

from toolbridge import Bridge, run_agent


async def answer(turn):
    shown = [each.text for each in turn.history if each.role == "tool"]
    await turn.say(f"Attempt {turn.attempt}: ")
    # The same arguments, spelt differently in each attempt.
    arguments = {"to": "Noah", "text": "Hi"} if turn.attempt == 1 else '{"text":"Hi", "to":"Noah"}'
    sent = [(await turn.call("send_text", arguments)).output for _ in range(2)]
    return json.dumps([shown, sent])


async def main():
    async with Bridge() as bridge:
        await run_agent(answer, bridge, lease=2)


if __name__ == "__main__":
    asyncio.run(main())
