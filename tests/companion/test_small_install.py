"""toolbridge-device: how large it is, what works with it, and what it says about the rest."""

import shutil
import sys
import tomllib
import zipfile
from email import message_from_bytes

import pytest
from packaging.requirements import Requirement

from tests.companion.small_install import SOURCE, Environment, run, small_install
from tests.support.processes import ROOT
from tests.support.snapshot import git_url
from toolbridge.cli.main import command_names

MOST_BYTES = 45_000_000
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
GET_EVERYTHING = f'`pip uninstall toolbridge-device`, then `pip install "{ROOT}"`'
TOOLS = """
from toolbridge import Worker

worker = Worker()


@worker.tool
def add(a: int, b: int) -> int:
    "Adds two numbers."
    return a + b


@worker.tool(parameters={"type": "object", "properties": {"a": {"type": "whole"}}})
def broken(a):
    "Has a schema that is not valid."
"""


def size_of(environment):
    files = (each for each in environment.folder.rglob("*") if not each.is_symlink())
    return sum(each.stat().st_size for each in files if each.is_file() and each.suffix != ".pyc")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Without the extra, whose dependencies could hide one that is missing."""
    return Environment(tmp_path_factory.mktemp("small") / "venv").install(SOURCE)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return git_url(tmp_path_factory.mktemp("repository"))


def test_from_a_path_it_is_small(small):
    assert size_of(small) <= MOST_BYTES


def test_from_a_git_url_it_is_small_and_its_advice_names_that_url(repository, tmp_path):
    source = f"{repository}@main#subdirectory=services/device"
    environment = Environment(tmp_path / "venv").install(source)
    assert size_of(environment) <= MOST_BYTES
    advice = "from toolbridge.runtime.installation import how_to_install as how\n"
    done = environment.attempt(environment.python, "-c", advice + "print(how(), how('mcp'))")
    assert f'`pip install "{repository}@main"`' in done.stdout
    assert f'`pip install "toolbridge-device[mcp] @ {source}"`' in done.stdout


def test_its_version_and_bounds_are_the_full_distributions_even_through_an_sdist(tmp_path):
    run("uv", "build", "--out-dir", tmp_path, SOURCE, cwd=tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        files = wheel.namelist()
        path = f"toolbridge_device-{PROJECT['version']}.dist-info/METADATA"
        metadata = message_from_bytes(wheel.read(path))
    assert "toolbridge/worker/worker.py" in files
    assert not [name for name in files if name.endswith(".pyc")]
    assert metadata["Requires-Python"] == PROJECT["requires-python"]

    def bounds(lines):
        return {(each.name, each.specifier) for each in map(Requirement, lines)}

    of_extra = bounds(PROJECT["optional-dependencies"]["mcp"])
    required = bounds(metadata.get_all("Requires-Dist"))
    assert of_extra < required < of_extra | bounds(PROJECT["dependencies"])


@pytest.mark.parametrize("transport", ["websocket", "http"])
async def test_it_runs_a_tool(small, backend, bridge, user, tmp_path, transport):
    (tmp_path / "tools.py").write_text(TOOLS)
    flags = ("--url", backend.url, "--transport", transport, "--state-dir", "state")
    env = {"TOOLBRIDGE_TOKEN": await backend.token(user, "laptop")}
    command = ("worker", "tools:worker", *flags, "--metrics-port", 0)
    with small.process(*command, log=tmp_path / "log", cwd=tmp_path, env=env) as worker:
        # With no schema compiler here, it is the backend that finds this fault.
        worker.wait_until(lambda: "cannot be used as a JSON Schema" in worker.output)
        call = await bridge.call("add", {"a": 2, "b": 3}, user_id=user, install_id="laptop")
        assert (call.state, call.output) == ("completed", 5)
        assert worker.stop() == 0


def test_its_help_lists_what_works_and_says_how_to_get_the_rest(small):
    shown = small.attempt(small.toolbridge, "--help").stdout
    listed = {line.split()[1] for line in shown.splitlines() if line.startswith("│")}
    assert listed & set(command_names()) == {"worker", "connect"} & set(command_names())
    assert f'pip install "{ROOT}"' in shown
    version = small.attempt(small.toolbridge, "--version")
    assert (version.stdout, version.stderr) == (f"toolbridge-device {PROJECT['version']}\n", "")


@pytest.mark.parametrize(
    "arguments",
    [
        "serve",
        "call add",
        "worker tools:worker --url redis://127.0.0.1:1 --user-id mia --install-id laptop",
    ],
)
def test_a_command_that_needs_more_says_what_to_install(small, tmp_path, arguments):
    (tmp_path / "tools.py").write_text(TOOLS)
    done = small.attempt(small.toolbridge, *arguments.split(), cwd=tmp_path)
    assert done.returncode == 1
    assert GET_EVERYTHING in done.stderr
    assert "Traceback" not in done.stderr


EVERY_EXPORT = """
import toolbridge

for name in toolbridge.__all__:
    try:
        print(name, getattr(toolbridge, name) and "works")
    except ImportError as error:
        print(name, error)
adapters = ["agent.ag_ui", "agent.langchain", "agent.openai_agents", "agent.pydantic_ai"]
for module in [*adapters, "faststream", "testing"]:
    try:
        __import__(f"toolbridge.{module}")
    except ImportError as error:
        print(module, error)
"""


def test_each_export_works_or_says_what_to_install(small):
    done = small.attempt(small.python, "-c", EVERY_EXPORT)
    assert done.returncode == 0, done.stderr
    outcomes = dict(line.split(" ", 1) for line in done.stdout.splitlines())
    assert outcomes["Worker"] == outcomes["File"] == outcomes["TerminalPrompter"] == "works"
    assert GET_EVERYTHING in outcomes["Bridge"]
    assert f'pip install "{ROOT}[langchain]"' in outcomes["agent.langchain"]
    for name, outcome in outcomes.items():
        assert outcome == "works" or f'pip install "{ROOT}' in outcome, name


def test_the_extra_brings_an_mcp_client_and_no_backend(tmp_path_factory):
    environment = small_install(tmp_path_factory)
    assert list(environment.folder.glob("lib/*/site-packages/mcp"))
    assert GET_EVERYTHING in environment.attempt(environment.toolbridge, "serve").stderr


def test_the_command_says_when_both_distributions_are_installed(small, tmp_path):
    both = Environment(tmp_path / "venv")
    shutil.copytree(small.folder, both.folder, symlinks=True)
    both.install("--no-deps", ROOT)
    done = both.attempt(both.toolbridge, "--version")
    assert "toolbridge and toolbridge-device are both installed" in done.stderr
    assert f'uninstall toolbridge-device toolbridge`, then `pip install "{ROOT}"' in done.stderr


def test_importing_the_worker_loads_nothing_of_the_server():
    program = "import sys; from toolbridge import Worker; print(*sys.modules)"
    modules = run(sys.executable, "-c", program).stdout.split()
    ours = {name.split(".")[1] for name in modules if name.startswith("toolbridge.")}
    assert ours == {"protocol", "runtime", "worker"}
    assert not {"faststream", "jsonschema_rs", "jwt", "redis", "starlette", "uvicorn"} & set(
        modules
    )
