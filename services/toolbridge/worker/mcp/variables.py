"""The `${...}` variables that VS Code and Cursor fill in."""

import json
import os
import re
from pathlib import Path
from typing import Any

_VARIABLE = re.compile(r"\$\{([^{}]*)\}")


class Unavailable(Exception):
    """A server's entry is well formed, but needs something that is not to be had here."""


class Variables:
    """`folder` is the workspace's, and `inputs` is what the file has under that key."""

    def __init__(self, folder: Path, inputs: Any) -> None:
        self._folder = folder
        self._defaults = {
            str(each.get("id")): each.get("default")
            for each in (inputs if isinstance(inputs, list) else ())
            if isinstance(each, dict)
        }

    def expand(self, value: str | float | bool) -> str:
        if not isinstance(value, str):
            return json.dumps(value)
        return _VARIABLE.sub(self._value_of, value)

    def path(self, text: str) -> Path:
        return self._folder / os.path.expanduser(self.expand(text))

    def _value_of(self, found: re.Match[str]) -> str:
        match found[1].split(":", 1):
            case ["env", name]:
                # Read as empty, it would turn "${env:NOTES}/" into the whole disk.
                if name not in os.environ:
                    raise Unavailable(f"the environment variable {name!r} is not set.")
                return os.environ[name]
            case ["input", name]:
                return self._input(name)
            case ["userHome"]:
                return str(Path.home())
            case ["workspaceFolder" | "workspaceRoot"]:
                # As for Cursor's global file, where it stands for whichever project is open.
                if self._folder == Path.home():
                    raise Unavailable(
                        f"{found[0]} would be your whole home folder. Write the path that you mean."
                    )
                return str(self._folder)
            case ["workspaceFolderBasename"]:
                return self._folder.name
            case ["pathSeparator" | "/"]:
                return os.sep
            case ["command" | "config" | "workspaceFolder", _]:
                raise Unavailable(f"only the editor knows {found[0]!r}. Write its value.")
            case _:  # such as ${HOME} in a shell's script, which is for the server to expand
                return found[0]

    def _input(self, name: str) -> str:
        variable = "MCP_INPUT_" + re.sub(r"[^A-Z0-9]", "_", name.upper())
        value = os.environ.get(variable, self._defaults.get(name))
        if not isinstance(value, str):
            raise Unavailable(
                f"VS Code would ask you for the input {name!r}. "
                f"Give it in the environment variable {variable}."
            )
        return value
