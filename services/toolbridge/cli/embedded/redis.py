"""A private Redis for one machine: on loopback, behind a password, with an append-only file."""

import contextlib
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Self
from urllib.parse import urlsplit

from toolbridge.cli.child_process import child_process
from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.data_folder import DataFolder, write_private

_SECONDS_FOR_LAST_SERVER = 30.0
_PORT_ATTEMPTS = 3

# With `everysec`, a slow disk makes Redis acknowledge writes that it has not yet written.
# Without the RDB preamble, any version of Redis or Valkey can read what another wrote.
_CONFIG = """\
bind 127.0.0.1
port {port}
requirepass {password}
save ""
appendonly yes
appendfsync always
aof-use-rdb-preamble no
maxmemory-policy noeviction
"""


class EmbeddedRedis:
    """Use it as `with EmbeddedRedis(folder) as redis`, and connect to `redis.url`.

    The server stops when the block ends, or when this process dies in any way.
    """

    url: str

    def __init__(self, folder: Path | str) -> None:
        self._folder = DataFolder(folder)
        self._home = self._folder.path / "redis"
        self._log = self._home / "redis.log"

    def __enter__(self) -> Self:
        if sys.platform == "win32":
            raise SetupError("There is no embedded Redis for Windows. Pass --redis-url.")
        from toolbridge.cli.embedded.server_binary import find_server

        self._folder.create()
        with contextlib.ExitStack() as stack, self._folder.explained():
            self._home.mkdir(mode=0o700, exist_ok=True)
            stack.enter_context(self._locked("owner.lock", patience=0))
            # The server inherits this lock. One whose owner was killed may still be writing.
            lock = stack.enter_context(self._locked("server.lock", _SECONDS_FOR_LAST_SERVER))
            self._start(stack, find_server(), lock)
            self._folder.write("redis-url", self.url)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def check(self) -> None:
        """Raise if the server has stopped."""
        if self._process.poll() is not None:
            raise SetupError(
                f"The embedded Redis has stopped. Start again, or see why in {self._log}."
            )

    @contextlib.contextmanager
    def _locked(self, name: str, patience: float) -> Iterator[IO[str]]:
        import fcntl

        give_up_at = time.monotonic() + patience
        with (self._home / name).open("w") as lock:
            while True:
                with contextlib.suppress(BlockingIOError):
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                if time.monotonic() >= give_up_at:
                    raise SetupError(
                        f"Another toolbridge is using the data folder {self._folder.path}. "
                        "Stop it, or choose another folder with --data-dir."
                    )
                time.sleep(0.02)
            yield lock

    def _start(self, stack: contextlib.ExitStack, server: str, lock: IO[str]) -> None:
        # The last run's address is kept if it can be, so that workers on it reconnect.
        last = urlsplit(self._folder.read("redis-url") or "")
        password, port = last.password or secrets.token_hex(24), last.port or _free_port()
        for _ in range(_PORT_ATTEMPTS):
            write_private(self._home / "redis.conf", _CONFIG.format(port=port, password=password))
            with self._log.open("wb") as log:
                running = child_process(
                    [server, "redis.conf"],
                    cwd=self._home,
                    stdout=log,
                    stderr=subprocess.STDOUT,
                    pass_fds=[lock.fileno()],
                )
                self._process = stack.enter_context(running)
            if self._becomes_ready():
                # redis-cli would take an empty name for that of a user.
                self.url = f"redis://default:{password}@127.0.0.1:{port}"
                return
            if "already in use" not in self._log_text():
                break
            port = _free_port()
        last_words = self._log_text().strip().rpartition("\n")[2]
        raise SetupError(f"The embedded Redis did not start ({last_words}). See {self._log}.")

    def _becomes_ready(self) -> bool:
        # No time limit: a large append-only file takes as long as it takes.
        while self._process.poll() is None:
            if "Ready to accept connections" in self._log_text():
                return True
            time.sleep(0.01)
        return False

    def _log_text(self) -> str:
        return self._log.read_text(errors="replace")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
