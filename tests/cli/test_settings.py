"""Where a setting comes from, and that the manual lists them all."""

import os

import msgspec
import pytest

from tests.support.processes import ROOT
from toolbridge import Bridge, SetupError
from toolbridge.cli.connecting import Connection, Output
from toolbridge.cli.flags import flag_of, groups_of, variable_of
from toolbridge.cli.main import command_names, load_commands
from toolbridge.cli.settings import AccessSettings, LimitSettings, PolicySettings, ServerSettings
from toolbridge.protocol.limits import Limits

EVERY_COMMAND = [command for _, command in load_commands(command_names())]


@pytest.fixture(autouse=True)
def env(monkeypatch):
    for name in [name for name in os.environ if name.startswith("TOOLBRIDGE_")]:
        monkeypatch.delenv(name)
    return lambda name, value: monkeypatch.setenv(f"TOOLBRIDGE_{name}", str(value))


def test_a_flag_wins_over_a_variable_and_a_variable_over_the_default(env):
    assert ServerSettings.load().port == 8700
    env("PORT", 9000)
    assert ServerSettings.load().port == 9000
    assert ServerSettings.load(port="9001").port == 9001


def test_an_empty_variable_counts_as_unset(env):
    env("PORT", "")
    assert ServerSettings.load().port == 8700


def test_the_json_switch_is_a_variable_too(env):
    assert not Output.load().as_json
    env("JSON", 1)
    assert Output.load().as_json


def test_lists_are_split_at_commas_and_spaces(env):
    env("ACCEPT_DECLARATIONS", "a, b,c,")
    env("ALLOWED_ORIGINS", "https://App.example/ http://localhost:5173")
    assert PolicySettings.load().accept_declarations == ("a", "b", "c")
    assert AccessSettings.load().allowed_origins == ("https://app.example", "http://localhost:5173")


def test_every_limit_is_a_setting_with_its_default(env):
    assert LimitSettings.load().as_limits() == Limits()
    for name in Limits.__struct_fields__:
        env(name.upper(), 7)
    assert set(msgspec.structs.astuple(LimitSettings.load().as_limits())) == {7}


def test_there_is_no_default_secret_and_no_flag_for_one():
    secrets = ("api_key", "read_only_api_key", "token_secret", "previous_token_secret")
    for name in secrets:
        assert getattr(AccessSettings.load(), name) is None
        assert flag_of(name, AccessSettings.model_fields[name]) is None


def test_a_secret_comes_from_a_file_as_an_editor_saves_it(env, tmp_path):
    (tmp_path / "key").write_bytes(b"\xef\xbb\xbfs3cret\r\n")
    env("API_KEY_FILE", tmp_path / "key")
    env("REDIS_URL_FILE", tmp_path / "key")
    assert AccessSettings.load().api_key == ServerSettings.load().redis_url == "s3cret"


@pytest.mark.parametrize(
    ("group", "name", "value"),
    [
        (ServerSettings, "PORT", "70000"),
        (ServerSettings, "DIALECTS", "mcp,omnya"),
        (PolicySettings, "EVENT_STREAMS", "0"),
        (LimitSettings, "MAX_RESULT_BYTES", "-1"),
        (LimitSettings, "DEFAULT_TIMEOUT", "inf"),
        (AccessSettings, "ALLOWED_ORIGINS", "app.example"),
        (AccessSettings, "API_KEY_FILE", "no-such-file"),
        (Output, "JSON", "perhaps"),
    ],
)
def test_a_bad_value_names_its_variable(env, group, name, value):
    env(name, value)
    with pytest.raises(SetupError, match=f"^TOOLBRIDGE_{name} .*{value}"):
        group.load()


@pytest.mark.parametrize(
    "bridge_to", [Bridge, lambda url: Connection.load(url=url).bridge(0)], ids=["code", "command"]
)
def test_the_data_folders_key_is_not_offered_to_another_machine(env, tmp_path, bridge_to):
    (tmp_path / "api-key").write_text("local-key")
    env("DATA_DIR", tmp_path)
    bridge_to("http://localhost:8700")  # never opened, so nothing is sent
    for url in ("https://tools.example", "http://localhost@tools.example"):
        with pytest.raises(SetupError, match="no API key"):
            bridge_to(url)


def test_a_bridge_takes_its_url_from_a_file_then_a_variable_then_the_data_folder(env, tmp_path):
    (tmp_path / "api-key").write_text("local-key")
    (tmp_path / "url").write_text("http://127.0.0.1:1\n")
    (tmp_path / "mounted").write_text("http://127.0.0.1:3\n")
    env("DATA_DIR", tmp_path)
    assert Bridge().url == "http://127.0.0.1:1"
    env("URL", "http://127.0.0.1:2")
    assert Bridge().url == "http://127.0.0.1:2"
    env("URL_FILE", tmp_path / "mounted")
    assert Bridge().url == "http://127.0.0.1:3"


@pytest.mark.parametrize("command", EVERY_COMMAND, ids=lambda command: command.__name__)
def test_every_command_and_setting_has_help_and_is_in_the_manual(command):
    manual = "".join(
        (ROOT / "docs" / page).read_text("utf-8") for page in ("commands.md", "settings.md")
    )
    assert f"`toolbridge {command.__name__.replace('_', '-')}" in manual
    for group in groups_of(command).values():
        for name, field in group.model_fields.items():
            assert field.description, name
            assert f"`{flag_of(name, field) or variable_of(name)}" in manual
