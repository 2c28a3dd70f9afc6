"""A record that cannot be read costs its own conversation little, and the others nothing."""

import asyncio
import contextlib

import pytest

from tests.conversations.direct import code_of, in_one_shard, key_of, say, take, whole_log
from toolbridge.core.conversations import turns
from toolbridge.core.conversations.watching import grown_conversations
from toolbridge.core.operations.erasure import erase_from_conversations
from toolbridge.dialects.mekik import storage as transcripts
from toolbridge.dialects.mekik.storage import Line, Write
from toolbridge.dialects.stream_chat import storage as stream
from toolbridge.ledger.turns.turns import turn_delays
from toolbridge.protocol.conversations import ErasedEntry
from toolbridge.protocol.turns import EndTurn, OnTurn

DAMAGE = {
    "turn": lambda redis, id: redis.hset(key_of("head", id), "turn", "{"),
    "turn's fields": lambda redis, id: redis.hset(key_of("head", id), "turn", "{}"),
    "message": lambda redis, id: redis.hset(key_of("history", id), "m:first", b"{\xff"),
    "head": lambda redis, id: redis.set(key_of("head", id), "text"),
    "log": lambda redis, id: redis.set(key_of("log", id), "text"),
}


@pytest.mark.parametrize("damaged", DAMAGE)
async def test_a_damaged_turn_gets_out_of_the_way(bare_redis, bare_hub, damaged):
    bad, good = in_one_shard(2)
    await say(bare_hub, bad, id="first")
    await say(bare_hub, good)
    DAMAGE[damaged](bare_redis, bad)
    assert [turn.claim.conversation_id for turn in await take(bare_hub, limit=1)] == [good]
    assert await turn_delays(bare_hub.store) == {"default": 0}  # so no agent is busy with it


async def test_a_conversation_goes_on_past_unreadable_turns_and_history(bare_redis, bare_hub):
    for id in "abcd":
        await say(bare_hub, "c", id=id)
    DAMAGE["turn"](bare_redis, "c")
    bare_redis.lset(key_of("waiting", "c"), 0, "[")
    bare_redis.hset(key_of("history", "c"), "m:a", "{")
    (turn,) = await take(bare_hub)
    history = await turns.read_history(bare_hub, OnTurn(claim=turn.claim))
    assert [item.message.id for item in history.items] == ["b", "c"]
    await turns.end_turn(bare_hub, EndTurn(claim=turn.claim, status="finished"))
    assert [turn.message.id for turn in await take(bare_hub)] == ["d"]


async def test_a_damaged_shard_stops_no_other(bare_redis, bare_hub):
    (bad,) = in_one_shard(1)
    for index in ("turns", "conversations"):
        bare_redis.set(f"toolbridge:{{7}}:{index}", "text")
    codes = await asyncio.gather(code_of(say(bare_hub, bad)), code_of(say(bare_hub, "good")))
    assert codes == ["internal", "ok"]
    assert bare_redis.ttl(key_of("log", "good")) > 0
    assert [turn.claim.conversation_id for turn in await take(bare_hub)] == ["good"]
    async with contextlib.aclosing(grown_conversations(bare_hub, "watcher")) as lists:
        assert await anext(lists) == ["good"]


async def test_an_unreadable_entry_shows_as_erased_and_stops_no_erasure(bare_redis, bare_hub):
    for user in ("noah", "noah", "mia"):
        await say(bare_hub, "c", user=user, id=f"from {user} {bare_redis.llen(key_of('log', 'c'))}")
    bare_redis.lset(key_of("log", "c"), 1, "{")
    bare_redis.hset(key_of("records", "c"), "m:from noah 1", "{")
    await erase_from_conversations(bare_hub, "mia")
    erased = [(e.seq, isinstance(e, ErasedEntry)) for e in await whole_log(bare_hub, "c")]
    assert erased == [(1, False), (2, True), (3, True)]


async def test_an_unreadable_line_of_a_transcript_shows_as_erased(bare_redis, bare_hub):
    await say(bare_hub, "c")
    writes = [Write(line=Line(frame=frame)) for frame in "123"]
    await transcripts.write(bare_hub.store, "c", "mia", writes)
    bare_redis.zremrangebyrank(key_of("transcript", "c"), 1, 1)
    bare_redis.zadd(key_of("transcript", "c"), {"{": 2 * transcripts.LINES_PER_SEQ})
    bare_redis.hset(key_of("interrupts", "c"), "call", "{")
    page = await transcripts.read(bare_hub.store, "c", "mia", limit=9)
    assert [(line.seq, line.frame) for line in page.lines] == [(1, "1"), (2, None), (3, "3")]


async def test_unreadable_stream_messages_wait_while_the_others_are_written(bare_redis, bare_hub):
    for id in "abc":
        await stream.note_change(bare_hub.store, "team:x", id, call_id="call")
    bare_redis.hset("toolbridge:{stream-chat}:message:team:x/a", "written", "{")
    bare_redis.set("toolbridge:{stream-chat}:message:team:x/b", "text")
    taken = await stream.take(bare_hub.store, most=9, seconds=60)
    assert [message.id for message in taken.messages] == ["c"]
    assert taken.next_in > 59
