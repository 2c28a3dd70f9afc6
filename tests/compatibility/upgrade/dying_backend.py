"""`toolbridge`, which dies without any clean-up when it has migrated a few pages of keys.

A test that watched the log and then killed it could come too late on a busy machine. Here the
kernel does it, a moment after a page, so that it also falls inside the next one's work.
"""

import signal

from toolbridge.backend.migration import service
from toolbridge.backend.migration.keys import convert_keys
from toolbridge.cli.main import main

_KEYS_BEFORE_DEATH = 1500


async def _convert_some(*arguments):
    keys = 0
    async for count in convert_keys(*arguments):
        if keys < _KEYS_BEFORE_DEATH <= keys + count:
            signal.setitimer(signal.ITIMER_REAL, 0.005)
        keys += count
        yield count


if __name__ == "__main__":
    service.convert_keys = _convert_some
    main()
