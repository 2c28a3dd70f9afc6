"""Child processes that cannot outlive this one."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Iterator, Sequence
from typing import Any

# The system closes our end of the pipe however we die, SIGKILL included, and that ends the `read`.
_WATCH = """
exec 9<&0 </dev/null
"$@" 9<&- &
child=$!
(read -r _ <&9; kill "$child") &
watcher=$!
wait "$child"
status=$?
kill "$watcher" 2>/dev/null
wait
exit "$status"
"""
_SECONDS_TO_STOP = 30.0


@contextlib.contextmanager
def child_process(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Run a command that gets SIGTERM when the block or this process ends. `options` are Popen's.

    It has a session of its own, so Ctrl-C reaches only us, and we stop things in the right order.
    """
    watched = ["/bin/sh", "-c", _WATCH, "toolbridge-child", *command]
    process = subprocess.Popen(watched, stdin=subprocess.PIPE, start_new_session=True, **options)
    try:
        yield process
    finally:
        assert process.stdin
        process.stdin.close()
        try:
            process.wait(_SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
