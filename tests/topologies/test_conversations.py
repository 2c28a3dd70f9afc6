"""A conversation on Redis Cluster, where it and its members are in different slots."""

from tests.conversations.support import chatting, running
from tests.conversations.test_lists import until_listed
from tests.support.backend import Backend
from tests.support.topologies import Cluster


async def test_a_named_agent_a_page_a_follow_up_and_the_lists_work_together(tmp_path):
    async def agent(turn):
        if turn.trigger:
            return f"{turn.trigger.output} {turn.context} {turn.history[-1].data}"
        await turn.remember("noted")
        await turn.call("scan", follow_up=True)
        return "Started"

    tools = [{"name": "scan", "scope": "page"}]
    with (
        Cluster(tmp_path) as cluster,
        Backend(tmp_path, cluster.url, "--device-agents", "all") as backend,
    ):
        async with (
            backend.bridge() as bridge,
            chatting(backend, "mia", "c", tools=tools, page_id="tab") as mia,
            running(agent, bridge, name="scanner"),
        ):
            await bridge.change_members("c", add=["mia", "noah"])
            await mia.say("Scan", agent="scanner", context="/disk")
            for output in ("clean", "still clean"):
                assert await mia.answer() == "Started"
                await mia.device.answer(
                    (await mia.device.call(state="queued"))["id"], output=output
                )
                assert await mia.answer() == f"{output} /disk noted"
                await bridge.regenerate("c")
            await until_listed(bridge, "noah", ["c"])
            await bridge.delete_conversation("c")
            await mia.until(kind="deleted")
            await until_listed(bridge, "noah", [])
