"""Every shell block of the manual runs, unless a reason is given here. Those are still checked."""

import contextlib
import re
import subprocess

import pytest
import typer

from tests.docs.manual import PAGES, blocks_of
from tests.docs.shell import Shell, commands_in
from tests.support.missing import program
from tests.support.processes import ROOT
from toolbridge.cli.main import app_with, command_names

BLOCKS = {
    f"{page.stem}-{place}": block
    for page in PAGES
    for place, block in enumerate(blocks_of(page, "sh"), 1)
}
NOT_RUN_IF = {
    r"\b(pip|uv|npm|npx|mvn|java)\b|other_versions": "it installs, builds or tests",
    r"\bdocker\b": "tests/deploy runs that deployment",
    r"https://|:8000|=\.\.\.": "it names a server or an account of the reader's",
}
WITH_A_TEST_OF_THEIR_OWN = ("README", "tutorial")
RUN = [
    name
    for name, block in BLOCKS.items()
    if not name.startswith(WITH_A_TEST_OF_THEIR_OWN)
    and not any(re.search(pattern, block) for pattern in NOT_RUN_IF)
]
DEVICE = """
from toolbridge import ToolContext, Worker

worker = Worker()
worker.tool(lambda a, b: a + b, name="add")
worker.tool(lambda: {"level": 64}, name="read_battery")
worker.tool(lambda precision="city": "Oslo", name="get_location")
worker.tool(lambda: "HELLO", name="shout")
"""
PRINTS = {
    "api-1": r'"output":5',
    "bus-1": r'(?s)toolbridge:outcomes.*"completed".*Oslo',
    "conversations-1": "How is my battery",
    "fleets-1": "64",
    "tools-1": "Oslo",
}


def shell_with_the_readers_files(folder):
    def block(page, language):
        return blocks_of(ROOT / "docs" / page, language)[0]

    for name, text in {
        "device.py": DEVICE,
        "my_agent.py": block("conversations.md", "python"),
        "tools.yaml": block("settings.md", "yaml"),
        "registry.yaml": block("omnia.md", "yaml"),
        "note.txt": "hello",
        "cat.png": "not really",
    }.items():
        (folder / name).write_text(text, "utf-8")
    return contextlib.closing(Shell(folder))


@pytest.fixture(scope="module")
def beside_a_backend(tmp_path_factory):
    with shell_with_the_readers_files(tmp_path_factory.mktemp("shell")) as shell:
        shell.run("""
            toolbridge serve --accept-declarations all --dialects mcp
            toolbridge worker device:worker --user-id mia --install-id laptop
            toolbridge worker device:worker --user-id mia --install-id phone
        """)
        shell.run(
            next(block for block in BLOCKS.values() if block.startswith("export TOOLBRIDGE_URL"))
        )
        yield shell


@pytest.mark.parametrize("name", sorted(RUN, key=lambda name: "toolbridge erase" in BLOCKS[name]))
def test_a_block_runs(name, request, tmp_path):
    block = BLOCKS[name]
    for needed in set(re.findall("^(curl|redis-cli)", block, re.MULTILINE)):
        program(needed, {"redis-cli": "redis-tools"}.get(needed))
    if "toolbridge serve" in block:
        with shell_with_the_readers_files(tmp_path) as shell:
            printed = shell.run(block)
    else:
        shell = request.getfixturevalue("beside_a_backend")
        if "CALL_ID" in block:
            made = shell.run("toolbridge call shout --user-id mia --json")
            block = block.replace("CALL_ID", re.search(r"[0-9a-f]{32}", made)[0])
        printed = shell.run(block)
    assert re.search(PRINTS.get(name, ""), printed)


def test_each_expectation_has_its_block():
    assert set(PRINTS) <= set(RUN)


def test_every_block_is_bash_with_commands_and_flags_that_exist():
    subprocess.run(["bash", "-n"], input="\n".join(BLOCKS.values()), text=True, check=True)
    known = typer.main.get_command(app_with(command_names())).commands
    for command in commands_in("\n".join(BLOCKS.values())):
        for name, rest in re.findall(r"\btoolbridge ([a-z-]+)((?:(?! -- |#).)*)", command):
            flags = {flag for each in known[name].params for flag in each.opts}
            assert set(re.findall(r"(?<!\S)--[a-z-]+", rest)) <= flags, command
