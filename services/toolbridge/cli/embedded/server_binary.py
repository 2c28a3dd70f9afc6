"""Finds a Redis or Valkey server on this machine, or installs one for this user."""

import asyncio
import fcntl
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolbridge.protocol.errors import SetupError

_OLDEST_MAJOR_VERSION = 7


def find_server() -> str:
    """The path of a server: version 7 or later from PATH, else Valkey from conda-forge."""
    for name in ("redis-server", "valkey-server"):
        if (path := shutil.which(name)) and _major_version(path) >= _OLDEST_MAJOR_VERSION:
            return path
    try:
        return str(conda_program("valkey-server", ">=8"))
    except SetupError as error:
        raise SetupError(
            f"{error} Put redis-server 7 or later on PATH, or pass --redis-url."
        ) from None


def _major_version(server: str) -> int:
    try:
        said = subprocess.run([server, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return 0
    version = re.search(rb"v=(\d+)\.", said)
    return int(version[1]) if version else 0


def conda_program(name: str, versions: str = "", *, binary: str | None = None) -> Path:
    """A conda-forge package's `binary`, by default of its name. Installed once, into the cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "toolbridge"
    prefix = cache.absolute() / name
    program, complete = prefix / "bin" / (binary or name), prefix / ".complete"
    if complete.exists() and program.exists():
        return program
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (complete.exists() and program.exists()):
                print(f"Installing {name} from conda-forge into {prefix}", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                # On a thread, because the caller may have an event loop running.
                with ThreadPoolExecutor(1) as thread:
                    thread.submit(asyncio.run, _install(f"{name} {versions}", prefix)).result()
                complete.touch()
    except Exception as error:  # rattler's errors share no base class
        cause = str(error).partition("\n")[0]
        raise SetupError(f"Cannot install {name} from conda-forge ({cause}).") from None
    return program


async def _install(spec: str, prefix: Path) -> None:
    from rattler import VirtualPackage, install, solve

    records = await solve(["conda-forge"], [spec], virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=prefix, show_progress=False)
