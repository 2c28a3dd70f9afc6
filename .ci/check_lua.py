"""Runs luacheck on each ledger script as Redis gets it, with the helpers that it includes."""

import subprocess
import sys
import tempfile
from pathlib import Path

import toolbridge.ledger
from toolbridge.ledger.script import Script

OPTIONS = [
    *("--std", "lua51"),
    *("--read-globals", "redis", "cjson", "cmsgpack", "bit", "KEYS", "ARGV"),
    # A script uses only some of the functions and variables that it includes.
    *("--ignore", "211", "231/prefix"),
    "--no-max-line-length",
    "--codes",
    "--no-color",
    "--quiet",
]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        for file in (Path(toolbridge.ledger.__file__).parent / "lua").glob("*.lua"):
            Path(folder, file.name).write_text(Script(file.stem, None).source, "utf-8")
        return subprocess.run(["luacheck", ".", *OPTIONS], cwd=folder).returncode


if __name__ == "__main__":
    sys.exit(main())
