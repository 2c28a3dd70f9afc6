"""`toolbridge demo`: the chat, and that nothing is left behind."""

import asyncio
import re
import signal

import pytest

from tests.cli.terminal import Command, Terminal, is_alive
from tests.support.backend import Backend
from tests.support.processes import PATIENCE
from toolbridge import Bridge
from toolbridge.cli.demo import tools


def test_the_chat_runs_tools_on_the_install_that_wrote(tmp_path):
    (tmp_path / "shopping.txt").touch()
    typed = ["list my files", "n", "list my files", "y", "/desktop", "how busy is it?", "a joke"]
    said = Terminal(tmp_path).output("demo", "--port", 0, input="\n".join(typed), COLUMNS=96)
    steps = re.findall(r"(denied|completed) +(\w+) on (\w+)", said)
    assert steps == [
        ("denied", "list_files", "laptop"),
        ("completed", "list_files", "laptop"),
        ("completed", "cpu_load", "desktop"),
    ]
    assert said.count("shopping.txt") == 1
    assert re.search(r"when\s+assistant\s+asks", said)
    assert said.count("[Scripted agent, no model]") == 4
    assert said.count("I am a script") == 1
    assert "- cpu load: How busy" in said


def test_a_model_answers_with_the_devices_tools(tmp_path):
    # Pydantic AI's offline model calls every tool that it is given.
    typed = "/desktop\nhello"
    said = Terminal(tmp_path).output(
        "demo", "--port", 0, "--model", "test", input=typed, COLUMNS=96
    )
    assert set(re.findall(r"completed (\w+) on desktop", said)) == {
        tool.name for tool in tools.desktop.tools
    }
    assert "Scripted" not in said


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
async def test_its_link_signs_in_and_no_process_outlives_it(tmp_path, ending):
    terminal = Terminal(tmp_path)
    terminal.env["TMPDIR"] = tmp_path
    with Command(terminal, "demo", "--port", 0, ready="mia on laptop >") as demo:
        url, key = re.search(r"(http://127\.0\.0\.1:\d+)/console#key=(\S+)", demo.output).groups()
        async with Bridge(url, api_key=key) as bridge:
            assert [each.online for each in await bridge.installs("mia")] == [True, True]
        children = demo.descendants()
        assert sum("worker" in each.cmdline() and each.name() != "sh" for each in children) == 2
        demo.signal(ending)
        status = demo.popen.wait(PATIENCE)
    async with asyncio.timeout(PATIENCE):
        while ending == signal.SIGKILL and any(map(is_alive, children)):
            await asyncio.sleep(0.05)
    assert not any(map(is_alive, children))
    if ending == signal.SIGINT:
        assert status == 0
        assert not list(tmp_path.glob("toolbridge-demo-*"))
        assert "Traceback" not in demo.output


async def test_it_leaves_a_deployments_policy_alone(tmp_path, own_redis):
    with Backend(tmp_path, own_redis.url, catalog=[{"name": "ours"}]) as backend:
        done = Terminal(tmp_path).run("demo", "--once", "--redis-url", own_redis.url)
        assert done.returncode == 1
        assert "belongs to a deployment" in done.stderr
        async with backend.bridge() as bridge:
            assert [tool.name for tool in await bridge.tools()] == ["ours"]
