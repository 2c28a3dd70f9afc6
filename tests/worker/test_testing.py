"""`toolbridge.testing`, as its users use it."""

import pytest

from toolbridge import Bridge, Refused, SetupError, testing
from toolbridge.worker import ToolContext, Worker

worker = Worker()


@worker.tool(consent="Read your notes?", mode="async")
def read_note(title: str):
    return f"{title}: milk"


@worker.tool
def whereabouts(context: ToolContext):
    return context.call.install_id


@pytest.mark.parametrize(
    ("consent", "state"),
    [("allow_once", "completed"), (lambda call: False, "denied"), (None, "denied")],
)
async def test_a_tool_is_tested_through_the_real_rules(consent, state):
    async with testing.device(worker, consent=consent) as device:
        assert (await device.call("read_note", {"title": "Shop"})).state == state
        assert [prompt.arguments for prompt in device.prompts] == [{"title": "Shop"}]
        with pytest.raises(Refused, match="invalid_arguments"):
            await device.call("read_note", {"title": 1})
    assert worker.on_consent is None


async def test_an_agent_is_tested_against_devices_that_come_and_go():
    async with testing.sandbox() as box, Bridge(box.url) as agent:
        await box.add_device(worker)
        phone = await box.add_device(worker, install_id="phone")
        await phone.go_offline()
        assert (await agent.call("whereabouts", user_id="mia")).output == "laptop"
        assert (await phone.call("whereabouts", timeout=0.2)).error.code == "not_picked_up"

        waiting = await agent.submit("whereabouts", user_id="mia", install_id="phone")
        await phone.go_online()
        assert (await agent.get(waiting.id, wait=30)).output == "phone"


async def test_a_tool_that_the_catalog_leaves_out_fails_the_test(tmp_path):
    catalog = tmp_path / "tools.yaml"
    catalog.write_text("tools:\n  - name: whereabouts\n")
    async with testing.sandbox(catalog=catalog, accept_declarations=()) as box:
        with pytest.raises(SetupError, match="read_note"):
            await box.add_device(worker)
