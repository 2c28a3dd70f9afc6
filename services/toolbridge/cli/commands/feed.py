"""`toolbridge feed`."""

import asyncio
import math
from datetime import datetime
from typing import TYPE_CHECKING

from rich.text import Text

from toolbridge.cli.connecting import Connection, Output
from toolbridge.cli.flags import Settings
from toolbridge.cli.running import until_stopped
from toolbridge.cli.terminal import console, errors, plain, print_json, state_text
from toolbridge.protocol.feed import FeedEvent

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge


class FeedStart(Settings):
    after: str | None = None
    """An event's id, to resume after it. Without it, from now."""


def feed(start: FeedStart, output: Output, connection: Connection) -> None:
    """Follow what happens to calls, until Ctrl-C. With --json, one event to a line."""

    async def follow(bridge: "Bridge") -> None:
        after = start.after or await bridge.feed_position()
        errors.print("Following the feed. Ctrl-C stops.", style="dim")
        async for event in bridge.feed(after):
            if output.as_json:
                print_json(event)
            else:
                console.print(_feed_line(event), soft_wrap=True)
            await asyncio.sleep(0)  # a long backlog does not hold up Ctrl-C

    connection.ask(lambda bridge: until_stopped(follow(bridge)), retry_for=math.inf)


def _feed_line(event: FeedEvent) -> Text:
    kind = state_text(event.type.removeprefix("call."))
    kind.pad_right(max(0, 16 - len(kind)))
    parts = [plain(datetime.now().strftime("%H:%M:%S"), "dim"), kind]
    if subject := event.call:
        target = f"{subject.user_id}/{subject.install_id or '*'}"
        parts += [plain(subject.tool, "bold"), plain(target), plain(subject.id, "dim")]
    if error := event.error or (event.call and event.call.error):
        parts.append(plain(f"{error.message} [{error.code}]"))
    if event.type == "reset":
        parts.append(plain("Some events were missed."))
    return Text("  ").join(parts)
