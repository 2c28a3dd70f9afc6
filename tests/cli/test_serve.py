"""`toolbridge serve` on a machine of its own: the embedded Redis and the data folder."""

import json
import signal
import stat

import pytest
import redis

from tests.cli.terminal import Command, Terminal, is_alive
from tests.support.backend import Backend
from tests.support.processes import PATIENCE, free_port
from toolbridge import SetupError
from toolbridge.cli.embedded.redis import EmbeddedRedis


def serve_in(folder):
    (folder / "tools.yaml").write_text("tools: [{name: ping}]")
    flags = ("--port", free_port(), "--tools", "tools.yaml")
    return Command(Terminal(folder), "serve", *flags, ready='"serving"')


def test_other_commands_find_it_and_a_call_survives_sigkill(tmp_path):
    terminal = Terminal(tmp_path)
    with serve_in(tmp_path) as serve:
        made = terminal.json("call", "ping", "--user-id", "mia", "--mode", "async")
        assert "--data-dir" in terminal.mistake("serve", "--port", 0)
        orphans = serve.descendants()
        assert orphans
        serve.kill()

        serve.start()
        assert terminal.json("show", made["id"])["state"] == "queued"
        serve.wait_until(lambda: not any(map(is_alive, orphans)))
        # The killed backend's lease on the bus has to lapse first.
        serve.wait_until(lambda: terminal.run("check").returncode == 0)

        children = serve.descendants()
        serve.signal(signal.SIGINT)
        assert serve.popen.wait(PATIENCE) == 0
        assert not any(map(is_alive, children))
    down = terminal.run("check", "--json")
    assert down.returncode == 1
    assert json.loads(down.stdout)["findings"][-1]["check"] == "redis"

    for name in ("api-key", "token-secret", "redis-url"):
        file = tmp_path / ".toolbridge" / name
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        assert file.read_text().strip() not in serve.output


def test_it_ends_with_a_clear_line_when_its_redis_dies(tmp_path):
    with serve_in(tmp_path) as serve:
        (server,) = [each for each in serve.descendants() if each.name().endswith("-server")]
        server.kill()
        assert serve.popen.wait(PATIENCE) == 1
    assert "Error: The embedded Redis has stopped" in serve.output
    assert "Traceback" not in serve.output


def test_the_embedded_redis_needs_its_password_and_keeps_its_address(tmp_path):
    folder = tmp_path / "my données"
    with EmbeddedRedis(folder) as first:
        assert redis.Redis.from_url(first.url).set("kept", 1)
        with pytest.raises(redis.AuthenticationError):
            redis.Redis.from_url("redis://" + first.url.partition("@")[2]).get("kept")
    with EmbeddedRedis(folder) as second:
        assert second.url == first.url
        assert redis.Redis.from_url(second.url).config_get("appendfsync")["appendfsync"] == "always"
        assert redis.Redis.from_url(second.url).get("kept") == b"1"


def test_the_embedded_redis_moves_when_its_port_was_taken(tmp_path):
    with EmbeddedRedis(tmp_path / "one") as one:
        (tmp_path / "two").mkdir()
        (tmp_path / "two/redis-url").write_text(one.url)
        with EmbeddedRedis(tmp_path / "two") as two:
            assert two.url != one.url
            assert redis.Redis.from_url(two.url).ping()


def test_a_data_folder_that_is_a_file_is_a_clear_error(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(SetupError, match="--data-dir"), EmbeddedRedis(tmp_path / "data"):
        pass


async def test_the_backend_that_started_last_sets_the_whole_policy(tmp_path, own_redis):
    async def tools_on(backend):
        return [tool["name"] for tool in (await backend.request("GET", "/v1/tools"))[1]["tools"]]

    with (
        Backend(tmp_path, own_redis.url, catalog=[{"name": "old"}], max_id_chars=3) as first,
        Backend(tmp_path, own_redis.url, catalog=[{"name": "new"}]) as last,
    ):
        assert await tools_on(last) == ["new"]
        while await tools_on(first) != ["new"]:  # it is told a moment later
            pass
        assert await first.token("longer-than-three", "phone")
