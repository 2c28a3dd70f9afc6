"""The command lines of MCP servers: the modelcontextprotocol project's, and an awkward one."""

import json
import sys
from pathlib import Path

from tests.support.missing import node_for

_HERE = Path(__file__).parent


def _from_npm(name):
    script = _HERE / "servers/node_modules/@modelcontextprotocol" / name / "dist/index.js"
    return [node_for("tests/companion/servers"), str(script)]


def filesystem(*folders):
    """Its tools include `read_text_file(path)`, for paths in `folders`."""
    return [*_from_npm("server-filesystem"), *map(str, folders)]


def everything(transport="stdio"):
    """With `streamableHttp` or `sse`, it listens on loopback at the variable PORT."""
    node, script = _from_npm("server-everything")
    return [node, "--require", str(_HERE / "servers/loopback.cjs"), script, transport]


def awkward(*habits):
    return [sys.executable, "-IS", str(_HERE / "servers/awkward.py"), *map(str, habits)]


def entry(command, **more):
    """What a config file says of the server with this command line."""
    return {"command": command[0], "args": command[1:], **more}


def write_config(folder, **entries):
    path = Path(folder) / "mcp.json"
    path.write_text(json.dumps({"mcpServers": entries}))
    return path
