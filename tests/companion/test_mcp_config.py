"""Config files, as editors and people write them."""

import json
from pathlib import Path

import pytest

from tests.docs.manual import blocks_of
from tests.support.processes import ROOT
from toolbridge import SetupError
from toolbridge.worker.mcp.config import Address, Command, read_config

NPX = {"command": "npx", "args": ["-y", "notes"]}


def read(path, content):
    path.parent.mkdir(exist_ok=True)
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return {server.name: server.target for server in read_config(path)}


@pytest.mark.parametrize(
    "content",
    [
        {"mcpServers": {"n": NPX}, "globalShortcut": "", "preferences": {"a": 1}},
        {"servers": {"n": {"type": "stdio", "gallery": True, **NPX}}, "inputs": []},
        {"editor.fontSize": 12, "mcp": {"servers": {"n": NPX}}},
        {"mcpServers": {"n": {**NPX, "env": None}, "off": {"disabled": True}}, "servers": {}},
        '\ufeff// in "C:\\Users"\r\n{"servers": {"n": {"command": "npx", /* "\\q */\r\n'
        '"args": ["-y", "notes",],},},} // end',
    ],
)
def test_each_editors_file_reads_alike(tmp_path, content):
    assert read(tmp_path / "m.json", content) == {
        "n": Command(["npx", "-y", "notes"], {}, tmp_path)
    }


def test_variables_are_filled_in(tmp_path, monkeypatch):
    monkeypatch.setenv("KEY", "k${userHome}")
    monkeypatch.setenv("MCP_INPUT_API_KEY", "typed")
    (tmp_path / "sub").mkdir()
    (tmp_path / ".env").write_text('\ufeffexport A="a b" # note\r\nB=${KEY}\nC=c\nD=d\n')
    local = {
        "command": "~/bin/x",
        "args": ["${workspaceFolder}${/}a", "${userHome}", "${HOME}", "http://a//b", 8, True],
        "env": {"C": "${env:KEY}", "D": None, "E": "${input:region}"},
        "envFile": "${workspaceFolder}/.env",
        "cwd": "sub",
    }
    remote = {"type": "sse", "url": "http://a/${workspaceFolderBasename}"}
    remote["headers"] = {"X-Key": "${input:api-key}", "X-Unset": None}
    content = {"servers": {"l": local, "r": remote}, "inputs": [{"id": "region", "default": "eu"}]}
    home = Path.home()
    assert read(tmp_path / ".vscode/mcp.json", content) == {
        "l": Command(
            [f"{home}/bin/x", f"{tmp_path}/a", str(home), "${HOME}", "http://a//b", "8", "true"],
            {"A": "a b", "B": "${KEY}", "C": "k${userHome}", "E": "eu"},
            tmp_path / "sub",
        ),
        "r": Address(f"http://a/{tmp_path.name}", {"X-Key": "typed"}, is_sse=True),
    }


@pytest.mark.parametrize(
    ("server", "cause"),
    [
        ({**NPX, "env": {"K": "${input:api-key}"}}, "environment variable MCP_INPUT_API_KEY"),
        ({"command": "${env:NOT_SET_HERE}"}, "'NOT_SET_HERE' is not set"),
        ({"command": "${command:pick}"}, "only the editor knows"),
        ({"command": "${workspaceFolder}/x"}, "your whole home folder"),
        ({**NPX, "envFile": "none"}, "cannot be read: No such file"),
        ({**NPX, "cwd": "none"}, "is not a folder"),
        ({"url": "localhost:80/secret"}, "must start with http"),
        ({"url": "http://a", "headers": {"K": "secret\nB: c"}}, "HTTP does not allow"),
    ],
)
def test_a_server_that_cannot_run_here_is_left_out(tmp_path, monkeypatch, caplog, server, cause):
    monkeypatch.setenv("HOME", str(tmp_path))
    path = tmp_path / ".cursor/mcp.json"
    assert list(read(path, {"mcpServers": {"bad": server, "good": NPX}})) == ["good"]
    assert "left out" in caplog.text and "secret" not in caplog.text
    with pytest.raises(SetupError, match=rf"mcp.json: mcpServers\['bad'\]: .*{cause}"):
        read(path, {"mcpServers": {"bad": server}})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it has no servers"),
        ("[]", "it has no servers"),
        ('{\n"servers": {}\n"a": 1}', "it is not JSON. Line 3"),
        ('{"servers": {"n":\n{"command": "C:\\Users\\new"}}}', "line 2: a backslash"),
        ("{}".encode("utf-16"), "not UTF-8"),
        pytest.param("[" * 5000, "nested too deeply", id="deep"),
        pytest.param(" " * 600_000, "over 524288 bytes", id="large"),
        ({"servers": [NPX]}, "`servers` must be an object"),
        ({"servers": {"a": NPX}, "mcpServers": {"b": NPX}}, "in both"),
        ({"servers": {"n": "npx"}}, r"servers\['n'\]: Expected `object`"),
        ({"servers": {"n": {}}}, "either a `command` or a `url`"),
        ({"servers": {"n": {**NPX, "type": "http"}}}, "needs a `url`"),
        ({"servers": {"n": {**NPX, "allow": "read_*"}}}, "got `str` - at `allow`"),
        ({"servers": {"n": {**NPX, "disabled_tools": ["a"]}}}, "Did you mean `disabledTools`"),
        ({"servers": {"n": {**NPX, "allow": ["[^w]*"]}}}, "the glob .* is malformed"),
        ({"servers": {"n": {**NPX, "disabledTools": ["[" * 300]}}}, "may have 256 characters"),
        ({"servers": {"n": {**NPX, "alow": ["a"]}}}, "Did you mean `allow`"),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_cause(tmp_path, content, cause):
    with pytest.raises(SetupError, match=f"m.json: .*{cause}"):
        read(tmp_path / "m.json", content)


def test_a_missing_file_is_a_clear_error(tmp_path):
    with pytest.raises(SetupError, match="none: it cannot be read: No such file"):
        read_config(tmp_path / "none")


def test_the_manuals_example_reads(tmp_path, monkeypatch):
    monkeypatch.setenv("WIKI_TOKEN", "t")
    (example,) = blocks_of(ROOT / "docs/mcp-servers.md", "json")
    assert list(read(tmp_path / "mcp.json", example)) == ["files", "wiki"]
