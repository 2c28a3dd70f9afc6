"""Each usual mistake gives one line with the cause and the fix, and a failing exit code."""

import socket

import pytest

from tests.cli.terminal import Terminal
from tests.support.backend import API_KEY, TOKEN_SECRET, Backend
from tests.support.processes import free_port
from toolbridge import Bridge


@pytest.fixture
def terminal(tmp_path):
    (tmp_path / "mine.py").write_text("from toolbridge import Worker\nworker = Worker()\nn = 1\n")
    return Terminal(tmp_path)


@pytest.fixture
def nowhere():
    """An address of our own on which nothing listens."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unused.getsockname()[1]}"


def has(line, *words):
    return all(word in line for word in words)


def test_a_wrong_url(terminal, nowhere):
    line = terminal.mistake("calls", "--url", f"http://{nowhere}", TOOLBRIDGE_API_KEY=API_KEY)
    assert has(line, nowhere, "toolbridge serve")
    assert has(terminal.mistake("calls", "--url", nowhere), "--url", "http://")


def test_a_url_with_a_route_in_it(terminal, backend):
    line = terminal.mistake("calls", "--url", f"{backend.url}/v1", TOOLBRIDGE_API_KEY=API_KEY)
    assert has(line, f"{backend.url}/v1", "Leave out a path")


def test_a_workers_wrong_url_is_shown_without_its_password(terminal, nowhere):
    line = terminal.mistake(
        *("worker", "mine:worker", "--url", f"redis://:hunter2@{nowhere}"),
        *("--user-id", "mia", "--install-id", "phone", "--connect-timeout", 0.2),
    )
    assert has(line, f"redis://{nowhere}", "--url")
    assert "hunter2" not in line


def test_a_port_in_use(terminal, backend):
    assert has(
        terminal.mistake("serve", "--port", backend.port), f"{backend.port} is in use", "--port"
    )


def test_a_missing_or_wrong_token(terminal, backend):
    command = ("worker", "mine:worker", "--url", backend.url, "--state-dir", "state")
    assert has(terminal.mistake(*command), "--token", "toolbridge token")
    assert has(terminal.mistake(*command, "--token", "nonsense"), "not valid", "toolbridge token")


def test_a_missing_or_wrong_api_key(terminal, backend):
    command = ("calls", "--url", backend.url)
    assert has(terminal.mistake(*command), "no API key", "TOOLBRIDGE_API_KEY")
    assert has(terminal.mistake(*command, TOOLBRIDGE_API_KEY="no"), "refused", "TOOLBRIDGE_API_KEY")


def test_a_misspelt_tool(backend, tmp_path, user):
    line = Terminal.of(backend, tmp_path).mistake("call", "pnig", "--user-id", user)
    assert has(line, "'pnig'", "toolbridge tools", "unknown_tool")


def test_redis_down_or_secrets_missing(terminal, nowhere):
    command = ("serve", "--port", free_port(), "--redis-url", f"redis://{nowhere}")
    assert has(terminal.mistake(*command), "TOOLBRIDGE_API_KEY and TOOLBRIDGE_TOKEN_SECRET")
    line = terminal.mistake("calls", "--url", f"redis://{nowhere}")
    assert has(line, f"Redis at {nowhere}", "Start Redis")


async def test_a_dialect_that_cannot_start_leaves_the_policy_alone(terminal, own_redis, tmp_path):
    secrets = {"TOOLBRIDGE_API_KEY": API_KEY, "TOOLBRIDGE_TOKEN_SECRET": TOKEN_SECRET}
    command = ("serve", "--port", 0, "--redis-url", own_redis.url, "--dialects")
    with Backend(tmp_path, own_redis.url, catalog=[{"name": "ping"}]):
        assert "TOOLBRIDGE_STREAM_API_KEY" in terminal.mistake(*command, "stream-chat", **secrets)
        line = terminal.mistake(*command, "omnia", TOOLBRIDGE_OMNIA_ACK_TIMEOUT="soon", **secrets)
        assert "TOOLBRIDGE_OMNIA_ACK_TIMEOUT" in line
        async with Bridge(own_redis.url) as bridge:
            assert [tool.name for tool in await bridge.tools()] == ["ping"]


def test_a_misspelt_or_missing_flag(terminal):
    assert has(terminal.mistake("serve", "--prot", 1), "--prot", "--port")
    assert has(terminal.mistake("installs"), "--user-id")
