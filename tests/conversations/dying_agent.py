"""An agent whose first attempt at "Hi" leaves a part and data, and then waits to be killed."""

import asyncio


async def answer(turn):
    if (turn.attempt, turn.text) == (1, "Hi"):
        await turn.remember("half done")
        await turn.emit("card", {"n": 1})
        await asyncio.Event().wait()
    remembered = [message.data for message in turn.history]
    return f"Attempt {turn.attempt} on {turn.context['page']} after {remembered}"
