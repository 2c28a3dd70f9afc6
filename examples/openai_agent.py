"""An agent of the OpenAI Agents SDK with one person's device tools.

    python examples/openai_agent.py USER_ID [MODEL]

Without a model it uses the SDK's scripted one, which needs no key.
"""

import asyncio
import sys

from agents import Agent, Runner, set_tracing_disabled
from agents.testing import ScriptedModel, function_call

from toolbridge import Bridge
from toolbridge.agent.openai_agents import device_tools

set_tracing_disabled(True)  # traces go to OpenAI, and would hold the tools' outputs


async def main(user_id: str, model: str | None = None) -> None:
    async with Bridge() as bridge:
        tools = await device_tools(bridge, user_id=user_id, names=["read_battery"])
        agent = Agent("Helper", model=model, tools=tools)
        if not model:
            agent.model = ScriptedModel([[function_call("read_battery", {}, call_id="1")]])
            agent.tool_use_behavior = "stop_on_first_tool"
        print((await Runner.run(agent, "How is my battery?")).final_output)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
