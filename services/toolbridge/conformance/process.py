"""One run of the device's command, with all the processes that it starts."""

import asyncio
import contextlib
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from time import monotonic

from toolbridge.protocol.errors import SetupError

# The system closes our end of the pipe however we die, SIGKILL included, and that ends the `read`.
_WATCH = 'read -r _; kill -s KILL -- "-$1"'
_SECONDS_TO_VANISH = 1.0


class DeviceProcess:
    """The command may be a wrapper, so it gets a process group, and signals go to all of that."""

    def __init__(self, command: Sequence[str], variables: Mapping[str, str], log: Path) -> None:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("TOOLBRIDGE_")}
        with log.open("ab") as output:
            try:
                self._leader = subprocess.Popen(
                    command,
                    env={**inherited, **variables},
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    start_new_session=True,
                )
            except OSError as error:
                raise SetupError(f"Cannot start {command[0]}: {error.strerror}.") from None
        self.pid = self._leader.pid
        self._watcher = subprocess.Popen(
            ["/bin/sh", "-c", _WATCH, "toolbridge-watcher", str(self.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @property
    def status(self) -> int | None:
        """The exit status, or None while it runs."""
        return self._leader.poll()

    def signal(self, number: int) -> bool:
        """Tells whether any process of the group was there to get it."""
        with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS: only zombies
            os.killpg(self.pid, number)
            return True
        return False

    async def kill(self) -> None:
        self.signal(signal.SIGKILL)
        self._watcher.kill()
        self._watcher.communicate()
        self._leader.wait()
        # A wrapper's child may hold the journal's lock a moment longer than the wrapper lives.
        give_up_at = monotonic() + _SECONDS_TO_VANISH
        while self.signal(0) and monotonic() < give_up_at:
            await asyncio.sleep(0.01)
