"""The AG-UI runner around an async generator. The generator is scripted; yours would ask a model.

Run it with `toolbridge agent examples.ag_ui_runner:runner`.
"""

from ag_ui.core import RunAgentInput, TextMessageChunkEvent, ToolCallChunkEvent

from toolbridge.agent.ag_ui import AgUiRunner


async def agent(input: RunAgentInput):
    last = input.messages[-1]
    if last.role == "tool":
        yield TextMessageChunkEvent(delta=f"Your device says {last.content}")
    else:  # a call without a result: the runner makes it on the device, then asks again
        yield ToolCallChunkEvent(tool_call_id=input.run_id, tool_call_name="read_battery")


runner = AgUiRunner(agent, instructions="Be brief.", tools=["read_battery"])
