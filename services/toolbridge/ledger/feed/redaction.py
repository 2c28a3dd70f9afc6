"""Blanks an erased user's events in the feed, a page at a time."""

import asyncio
import os
from typing import Literal

from toolbridge.ledger.feed.events import FEED_TAG
from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store

_BUSY_PAUSE = 0.05
_REDACT_FEED: Script[str] = Script(
    __package__, "redact_feed", Literal["more", "done", "busy"], is_bulk=True
)


async def redact_feed(store: Store, user_id: str) -> None:
    item = {"user_id": user_id, "holder": os.urandom(8).hex()}
    while (progress := await store.run(_REDACT_FEED, FEED_TAG, item)) != "done":
        if progress == "busy":
            await asyncio.sleep(_BUSY_PAUSE)
