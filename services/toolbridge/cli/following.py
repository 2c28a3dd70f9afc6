"""Prints a call's chunks as they come."""

import sys
from typing import TYPE_CHECKING

from toolbridge.cli.connecting import Output
from toolbridge.cli.terminal import errors, lines, print_json
from toolbridge.protocol.chunks import as_line

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge


async def print_chunks(bridge: "Bridge", call_id: str, output: Output) -> None:
    """Print the chunks, one to a line, until the call is final."""
    attempt = None
    async for chunk in bridge.stream(call_id):
        if output.as_json:
            print_json({"attempt": chunk.attempt, "seq": chunk.seq, "data": chunk.raw_data})
            continue
        if attempt not in (None, chunk.attempt):
            errors.print(f"Attempt {chunk.attempt} starts over.", style="dim")
        attempt = chunk.attempt
        # Logs are full of these two, which are harmless.
        text = as_line(chunk.raw_data).replace("\r\n", "\n").expandtabs()
        sys.stdout.buffer.write(lines(text).plain.encode())
        sys.stdout.flush()
