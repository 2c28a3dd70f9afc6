"""Conversations driven through `core`, without a backend or a device."""

import itertools

from toolbridge import Refused
from toolbridge.core.conversations.following import entries_after
from toolbridge.core.conversations.messages import post_message
from toolbridge.core.conversations.turns import take_turns
from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol.conversations import NewMessage
from toolbridge.protocol.turns import TakeTurns

LARGE = "x" * 250_000
_numbers = itertools.count()


def say(hub, cid, text="Hi", user="mia", id=None, agent=None, **options):
    message = NewMessage(id=id or f"m{next(_numbers)}", user_id=user, install_id="phone", text=text)
    message.agent = agent
    return post_message(hub, cid, message, **{"is_vouched_for": True, **options})


async def take(hub, limit=1000, **request):
    return (await take_turns(hub, TakeTurns(limit=limit, **request))).turns


async def code_of(attempt):
    try:
        await attempt
    except Refused as refusal:
        return refusal.code
    return "ok"


async def whole_log(hub, cid):
    return [entry async for entry in entries_after(hub, cid, 0)]


def key_of(part, cid):
    return f"{prefix_of(shard_of(cid))}conversation:{part}:{cid}"


def in_one_shard(count):
    ids = (f"c{number}" for number in itertools.count())
    return list(itertools.islice((id for id in ids if shard_of(id) == "7"), count))
