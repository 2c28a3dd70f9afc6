"""A LangGraph node that calls a device and then waits for a person. It needs no model.

    python examples/langgraph_agent.py USER_ID

LangGraph resumes by running the node again from its top. The tool still runs once.
"""

import asyncio
import sys
import uuid

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

from toolbridge import Bridge
from toolbridge.agent.langchain import device_tools


async def main(user_id: str) -> None:
    async with Bridge() as bridge:
        [read_battery] = await device_tools(bridge, user_id=user_id, names=["read_battery"])

        async def check(state: MessagesState):
            battery = await read_battery.ainvoke({})
            answer = interrupt(f"The battery reads {battery}. Start the update?")
            return {"messages": [("ai", f"Read {battery}; you said {answer}.")]}

        graph = StateGraph(MessagesState).add_node(check).add_edge(START, "check")
        app = graph.compile(checkpointer=InMemorySaver())
        thread = {"configurable": {"thread_id": uuid.uuid4().hex}}
        await app.ainvoke({"messages": []}, thread)
        state = await app.ainvoke(Command(resume="yes"), thread)
        print(state["messages"][-1].content)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
