"""Runs luacheck on each ledger script as Redis gets it, with the helpers that it includes."""

import subprocess
import sys
import tempfile
from pathlib import Path

import toolbridge
from toolbridge.ledger.redis.script import Script

OPTIONS = [
    *("--std", "lua51"),
    *("--read-globals", "redis", "cjson", "struct", "cmsgpack", "bit", "KEYS", "ARGV"),
    # A script uses only some of the functions and variables that it includes.
    *("--ignore", "211", "231/prefix", "231/item_at"),
    "--no-max-line-length",
    "--codes",
    "--no-color",
    "--quiet",
]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(toolbridge.__file__).parents[1]
        for file in root.glob("toolbridge/**/lua/[!_]*.lua"):
            package = ".".join(file.parents[1].relative_to(root).parts)
            source = Script(package, file.stem, None).source
            Path(folder, f"{package}.{file.name}").write_text(source, "utf-8")
        return subprocess.run(["luacheck", ".", *OPTIONS], cwd=folder).returncode


if __name__ == "__main__":
    sys.exit(main())
