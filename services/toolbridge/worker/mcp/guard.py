"""Runs a server, and ends it with all that it started when it exits or the worker is gone.

A worker that is killed can do nothing for its children, and many a server ignores the end of its
input. This is run as a script, with the worker's process id and the command, and so it imports
only the standard library.
"""

import contextlib
import os
import signal
import subprocess
import sys
import time

_LOOK_SECONDS = 0.25
# The `mcp` library kills this process two seconds after SIGTERM. A stubborn server would outlive
# that, so the grace leaves room for a busy machine.
_GRACE_SECONDS = 1.0


def guard(worker: int, command: list[str]) -> None:
    signals = []
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda number, _: signals.append(number))
    try:
        server = subprocess.Popen(command, process_group=0)
    except OSError as error:
        sys.exit(f"The command {command[0]!r} cannot be run: {error.strerror}.")
    # The pipes must close when the server closes them.
    os.close(0)
    os.close(1)
    while server.poll() is None and os.getppid() == worker and not signals:
        time.sleep(_LOOK_SECONDS)
    status = server.returncode
    _end_group(server)
    if status is not None:
        how = f"exited with status {status}" if status >= 0 else f"was ended by signal {-status}"
        sys.exit(f"It {how}.")


def _end_group(server: "subprocess.Popen[bytes]") -> None:
    give_up_at = time.monotonic() + _GRACE_SECONDS
    # Either error means that the group is empty. macOS gives the second if it has only zombies.
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(server.pid, signal.SIGTERM)
        while time.monotonic() < give_up_at:
            time.sleep(0.01)
            server.poll()
            os.killpg(server.pid, 0)
        os.killpg(server.pid, signal.SIGKILL)
    server.wait()


if __name__ == "__main__":
    guard(int(sys.argv[1]), sys.argv[2:])
