import asyncio
import shutil
import subprocess
import sys

import pytest

from examples.ag_ui_runner import runner
from examples.agent import answer
from tests.conversations.support import running
from tests.support.backend import API_KEY
from tests.support.processes import ROOT, clean_environment


async def output_of(*command, **variables):
    env = clean_environment(**variables)
    done = await asyncio.to_thread(subprocess.run, command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "example", ["pydantic_ai_agent", "langgraph_agent", "openai_agent", "mcp_client"]
)
async def test_a_script_reads_the_battery_once(backend, user, phone, example):
    script = ROOT / "examples" / f"{example}.py"
    settings = {"TOOLBRIDGE_URL": backend.url, "TOOLBRIDGE_API_KEY": API_KEY}
    assert ":80}" in await output_of(sys.executable, script, user, **settings)
    assert phone.runs == ["read_battery"]


async def test_the_faststream_example_prints_an_outcome(backend, user, phone):
    script = ROOT / "examples" / "faststream_service.py"
    printed = await output_of(sys.executable, script, user, backend.redis_url)
    assert "completed {'level': 80}" in printed and phone.runs == ["read_battery"]


async def test_the_runner_example_answers_a_turn(bridge, person):
    async with running(runner, bridge):
        await person.say("Battery?")
        assert await person.answer() == 'Your device says {"level":80}'


async def test_the_front_end_example_runs_its_tool(backend, bridge, user, node_project):
    script = shutil.copy(ROOT / "examples" / "ag_ui_front_end.mjs", node_project)
    token = await backend.token(user, "tab")
    async with running(answer, bridge):
        said = await output_of("node", script, TOOLBRIDGE_URL=backend.url, TOOLBRIDGE_TOKEN=token)
    assert said == "Let me look. \nYour battery is at 80%.\n"


WITHOUT_FRAMEWORKS = """
import importlib, sys
sys.modules.update(dict.fromkeys(["ag_ui", "agents", "langchain_core", "mcp", "pydantic_ai"]))
import toolbridge.gateway.app, toolbridge.dialects.ag_ui
for adapter in "ag_ui", "langchain", "openai_agents", "pydantic_ai":
    try:
        importlib.import_module(f"toolbridge.agent.{adapter}")
    except ImportError as error:
        print(error)
try:
    toolbridge.dialects.mount_dialect("mcp", None)
except toolbridge.SetupError as error:
    print(error)
"""


async def test_a_missing_framework_is_reported_by_its_extra():
    lines = (await output_of(sys.executable, "-c", WITHOUT_FRAMEWORKS)).splitlines()
    extras = [line[line.index("[") + 1 : line.index("]")] for line in lines]
    assert extras == ["ag-ui", "langchain", "openai-agents", "pydantic-ai", "mcp"]
