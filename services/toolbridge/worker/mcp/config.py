"""Reads a file of MCP servers, as Claude Desktop, Cursor and VS Code write it."""

import difflib
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import json5
import msgspec
from dotenv import dotenv_values

from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.globs import check_globs
from toolbridge.protocol.limits import KIB
from toolbridge.runtime.log import log
from toolbridge.worker.mcp.variables import Unavailable, Variables

MAX_CONFIG_BYTES = 512 * KIB
_EDITORS_FOLDERS = (".vscode", ".cursor")
# A comment, or a string up to its end or to an escape that JSON lacks. JSON5 takes any escape, and
# so would read "C:\Users" as "C:Users".
_COMMENT_OR_STRING = re.compile(
    r'//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+(?:"|(\\))?', re.DOTALL
)
_HEADER = re.compile(r"[\w!#$%&'*+.^`|~-]+: [ -~]*", re.ASCII)

_Scalar = str | int | float | bool


@dataclass(frozen=True)
class Command:
    line: list[str]
    env: dict[str, str]
    cwd: Path


@dataclass(frozen=True)
class Address:
    url: str
    headers: dict[str, str]
    is_sse: bool


@dataclass(frozen=True)
class ServerConfig:
    name: str
    target: Command | Address
    allow: list[str]
    disabled_tools: list[str]
    fingerprint: str  # changes when the name comes to stand for another server


class _Entry(msgspec.Struct, rename="camel"):
    """Other keys are other programs' settings."""

    type: Literal["stdio", "http", "streamable-http", "streamableHttp", "sse"] | None = None
    command: str = ""
    args: list[_Scalar] | None = None
    env: dict[str, _Scalar | None] | None = None
    env_file: str = ""
    cwd: str = ""
    url: str = ""
    headers: dict[str, _Scalar | None] | None = None
    allow: list[str] = []
    disabled_tools: list[str] = []
    disabled: bool = False

    def __post_init__(self) -> None:
        check_globs(self.allow + self.disabled_tools)


def read_config(path: Path) -> list[ServerConfig]:
    """Read the file's servers.

    Raises `SetupError`. A server that needs what this computer lacks is only left out.
    """
    path = path.expanduser().absolute()
    is_in_project = path.parent.name in _EDITORS_FOLDERS
    folder = path.parent.parent if is_in_project else path.parent
    configs, left_out = [], {}
    try:
        place, entries, inputs = _servers_in(_parse(path))
        variables = Variables(folder, inputs)
        for name, given in entries.items():
            try:
                if not (entry := _entry_of(given)).disabled:
                    configs.append(_config_of(name, entry, variables, path))
            except Unavailable as error:
                left_out[name] = f"{place}[{name!r}]: {error}"
            except ValueError as error:
                raise ValueError(f"{place}[{name!r}]: {error}") from None
        if left_out and not configs:
            raise ValueError(" ".join(left_out.values()))
    except ValueError as error:
        raise SetupError(f"{path}: {error}") from None
    for name, cause in left_out.items():
        log.error("MCP server left out", server=name, cause=f"{path}: {cause}")
    if not configs:
        log.warning("no MCP server to start", file=str(path))
    return configs


def _parse(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_CONFIG_BYTES + 1)
        if len(data) > MAX_CONFIG_BYTES:
            raise ValueError(f"it has over {MAX_CONFIG_BYTES} bytes. Copy out its servers.")
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise ValueError(f"it cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8. Save it in that encoding.") from None
    for found in _COMMENT_OR_STRING.finditer(text):
        if found[1]:
            line = text.count("\n", 0, found.end()) + 1
            raise ValueError(f"line {line}: a backslash in JSON must be written twice.")
    try:
        return json5.loads(text) if text.strip() else {}
    except RecursionError:
        raise ValueError("it is nested too deeply.") from None
    except ValueError as error:
        cause = str(error).replace("<string>:", "it is not JSON. Line ").replace('"""', "quote")
        raise ValueError(f"{cause}. Look for a missing comma or bracket before it.") from None


def _servers_in(document: Any) -> tuple[str, dict[str, Any], Any]:
    """Where the servers are, their entries, and the `inputs` beside them."""
    top = document if isinstance(document, dict) else {}
    settings = top["mcp"] if isinstance(top.get("mcp"), dict) else {}
    places = {
        "mcpServers": (top.get("mcpServers"), top.get("inputs")),
        "servers": (top.get("servers"), top.get("inputs")),
        "mcp.servers": (settings.get("servers"), settings.get("inputs")),
    }
    present = [place for place, (entries, _) in places.items() if entries is not None]
    filled = [place for place in present if places[place][0]]
    if not present:
        raise ValueError('it has no servers. Write {"mcpServers": {"NAME": {"command": ...}}}.')
    if len(filled) > 1:
        raise ValueError(f"it has servers in both `{filled[0]}` and `{filled[1]}`. Keep one.")
    place = (filled or present)[0]
    entries, inputs = places[place]
    if not isinstance(entries, dict):
        raise ValueError(f"`{place}` must be an object, with each server under its name.")
    return place, entries, inputs


def _entry_of(given: Any) -> _Entry:
    # A misspelt `disabledTools` would offer the tools.
    known = {key.lower(): key for key in _Entry.__struct_encode_fields__}
    for key in given.keys() - known.values() if isinstance(given, dict) else ():
        for meant in difflib.get_close_matches(key.lower(), known, 1, 0.88):
            raise ValueError(f"it has `{key}`. Did you mean `{known[meant]}`?")
    try:
        return msgspec.convert(given, _Entry)
    except msgspec.ValidationError as error:
        raise ValueError(f"{str(error).replace('`$.', '`')}.") from None


def _config_of(name: str, entry: _Entry, variables: Variables, path: Path) -> ServerConfig:
    if not name.strip():
        raise ValueError("a server needs a name.")
    if bool(entry.command) == bool(entry.url):
        raise ValueError("it needs either a `command` or a `url`.")
    if entry.type and (entry.type == "stdio") != bool(entry.command):
        needed = "url" if entry.command else "command"
        raise ValueError(f"its `type` is {entry.type}, which needs a `{needed}`.")
    target = _command_of(entry, variables) if entry.command else _address_of(entry, variables)
    # Of the entry as it is written, so that a token which comes from a variable may be renewed.
    process = entry.command, entry.args, entry.env, entry.env_file, entry.cwd
    written = str(path), name, process, entry.url, entry.headers
    digest = hashlib.sha256(msgspec.json.encode(written, order="sorted")).hexdigest()
    return ServerConfig(name, target, entry.allow, entry.disabled_tools, digest[:6])


def _command_of(entry: _Entry, variables: Variables) -> Command:
    env = _read_env_file(variables.path(entry.env_file)) if entry.env_file else {}
    for name, value in (entry.env or {}).items():
        env[name] = None if value is None else variables.expand(value)
    command = variables.expand(entry.command)
    line = [str(variables.path(command)) if command.startswith("~") else command]
    line += map(variables.expand, entry.args or ())
    if not (cwd := variables.path(entry.cwd)).is_dir():
        raise Unavailable(f"its `cwd`, {cwd}, is not a folder.")
    return Command(line, {name: value for name, value in env.items() if value is not None}, cwd)


def _read_env_file(path: Path) -> dict[str, str | None]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            values = dotenv_values(stream=file, interpolate=False)
    except (OSError, UnicodeDecodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
        raise Unavailable(f"its `envFile`, {path}, cannot be read: {cause}.") from None
    # A project's .env may hold toolbridge's own credentials too.
    return {k: value for k, value in values.items() if not k.upper().startswith("TOOLBRIDGE_")}


def _address_of(entry: _Entry, variables: Variables) -> Address:
    """No message quotes the URL or a header's value, which may hold a secret."""
    url = variables.expand(entry.url).strip()
    if urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).hostname:
        raise Unavailable("its `url` must start with http:// or https:// and a host.")
    given = (entry.headers or {}).items()
    headers = {name: variables.expand(value).strip() for name, value in given if value is not None}
    for name, value in headers.items():
        if not _HEADER.fullmatch(f"{name}: {value}"):
            raise Unavailable(f"its header {name!r} has a character that HTTP does not allow.")
    return Address(url, headers, is_sse=entry.type == "sse")
