"""`toolbridge`, which dies without any clean-up when it has migrated a third of the shards.

A test that watched the log and then killed it could come too late on a busy machine. Here the
kernel does it, a moment after a line of progress, so that it also falls inside a shard's work.
"""

import signal
import sys

from toolbridge.cli.main import main

_SHARDS_BEFORE_DEATH = 21


class _WatchedLog:
    def __init__(self, file):
        self._file = file
        self._shards = 0

    def __getattr__(self, name):
        return getattr(self._file, name)

    def write(self, text):
        self._shards += text.count("migration_progress")
        if self._shards == _SHARDS_BEFORE_DEATH and "migration_progress" in text:
            signal.setitimer(signal.ITIMER_REAL, 0.003)
        return self._file.write(text)


if __name__ == "__main__":
    sys.stderr = _WatchedLog(sys.stderr)
    main()
