"""The calling process. It reads orders from its input and answers each with a line of JSON."""

import asyncio
import functools
import json
import pkgutil
import sys

from tests.benchmark.load import closed_loop


async def obey(connect, **setup):
    """`connect(**setup)` gives an `echo(slot, text)`, or an object with its own `closed_loop`."""
    async with pkgutil.resolve_name(connect)(**setup) as echo:
        measure = getattr(echo, "closed_loop", None) or functools.partial(closed_loop, echo)
        while order := await asyncio.to_thread(sys.stdin.readline):
            print(json.dumps(await measure(**json.loads(order))), flush=True)
