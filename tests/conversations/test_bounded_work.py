"""At the stated limits, no script loads much more than a page or runs very many commands."""

import asyncio

import pytest

from tests.conversations.direct import LARGE, in_one_shard, key_of, say, take, whole_log
from tests.support.scripts import meter_scripts
from toolbridge.core.conversations import turns
from toolbridge.core.conversations.following import read_entries
from toolbridge.core.conversations.messages import change_members, get_conversation, stop_turn
from toolbridge.core.operations.erasure import erase_from_conversations
from toolbridge.dialects.mekik import storage as transcripts
from toolbridge.dialects.mekik.storage import Line, Write
from toolbridge.protocol.conversations import MAX_MEMBERS_NAMED, ErasedEntry, MemberChange
from toolbridge.protocol.turns import EndTurn, OnTurn, WriteText


@pytest.fixture(autouse=True)
def metered(monkeypatch):
    meter_scripts(monkeypatch)


async def say_many(hub, count, text_of):
    """Mia and Noah write by turns."""
    for start in range(0, count, 500):
        numbers = range(start, min(start + 500, count))
        await asyncio.gather(
            *(say(hub, "c", text_of(n), ("mia", "noah")[n % 2], id=str(n)) for n in numbers)
        )


async def history_of(hub, claim):
    return [item.message for item in (await turns.read_history(hub, OnTurn(claim=claim))).items]


async def test_a_log_of_large_messages_is_read_and_erased_in_pages(bare_hub):
    await say_many(bare_hub, 60, lambda _: LARGE)
    assert len((await read_entries(bare_hub, "c")).entries) == 2
    (turn,) = await take(bare_hub)
    assert [message.id for message in await history_of(bare_hub, turn.claim)] == [turn.message.id]

    before = await whole_log(bare_hub, "c")
    await erase_from_conversations(bare_hub, "mia")
    for earlier, entry in zip(before[:60], await whole_log(bare_hub, "c"), strict=False):
        erased = ErasedEntry(seq=earlier.seq, at=earlier.at)
        assert entry == (erased if earlier.user_id == "mia" else earlier)


async def test_a_large_history_is_read_in_pages_up_to_its_limit(bare_hub):
    for number in range(30):
        await say(bare_hub, "c", LARGE, id=str(number))
        await stop_turn(bare_hub, "c")
    await say(bare_hub, "c", id="30")
    (turn,) = await take(bare_hub)
    assert [int(each.id) for each in await history_of(bare_hub, turn.claim)] == list(range(13, 31))


async def test_a_conversation_of_the_most_entries_is_read_trimmed_and_erased(bare_redis, bare_hub):
    hub = bare_hub
    await say_many(hub, 10_050, lambda number: ("SECRET", "Hi")[number % 2])
    assert bare_redis.llen(key_of("log", "c")) == 10_000
    assert bare_redis.hlen(key_of("records", "c")) == 5000
    assert bare_redis.llen(key_of("waiting", "c")) == 1000

    (turn,) = await take(hub, wait=5)  # the first turn's message is gone; the next is 1,000 back
    anchor = turn.message.seq
    history = await history_of(hub, turn.claim)
    assert [message.seq for message in history] == list(range(anchor - 499, anchor + 1))
    newest = await say(hub, "c", user="noah")
    assert (await stop_turn(hub, "c", reply_id=newest.reply_id)).reply_id == newest.reply_id

    await erase_from_conversations(hub, "mia")
    texts = [getattr(entry, "text", None) for entry in await whole_log(hub, "c")]
    assert (len(texts), texts.count("SECRET")) == (10_000, 0)
    assert texts.count("Hi") > 4990
    bare_redis.config_set("rdbcompression", "no")
    stored = b"".join(map(bare_redis.dump, bare_redis.keys("*:conversation:*")))
    assert b"SECRET" not in stored
    assert b'"mia"' not in stored

    for _ in range(70):  # each pushes out thousands of short entries
        await say(hub, "c", LARGE, user="noah")
    sizes = bare_redis.hmget(key_of("head", "c"), "log_bytes", "history_bytes")
    log = bare_redis.lrange(key_of("log", "c"), 0, -1)
    history = bare_redis.hvals(key_of("history", "c"))
    assert list(map(int, sizes)) == [sum(map(len, log)), sum(map(len, history))]
    assert max(map(int, sizes)) <= 16 * 2**20


async def test_members_accumulate_past_what_one_request_can_name(bare_hub):
    named = [[f"{group}-{n}" for n in range(MAX_MEMBERS_NAMED)] for group in "abc"]
    await say(bare_hub, "c", members=named[0])
    await change_members(bare_hub, "c", MemberChange(add=tuple(named[1])))
    await change_members(bare_hub, "c", MemberChange(add=tuple(named[2])))
    await change_members(bare_hub, "c", MemberChange(remove=tuple(named[1])))
    await erase_from_conversations(bare_hub, "mia")
    assert (await get_conversation(bare_hub, "c")).members == sorted(named[0] + named[2])


@pytest.mark.parametrize(("count", "text"), [(1000, "Hi"), (30, LARGE)], ids=["many", "large"])
async def test_a_shard_full_of_turns_is_taken_in_parts(bare_hub, count, text):
    ids = in_one_shard(count)
    await asyncio.gather(*(say(bare_hub, id, text) for id in ids))
    taken = []
    while more := await take(bare_hub, lease=600):
        taken += more
    assert sorted(turn.claim.conversation_id for turn in taken) == sorted(ids)

    async def answer(claim):
        await turns.write_text(bare_hub, WriteText(claim=claim, part=1, text=text))
        await turns.end_turn(bare_hub, EndTurn(claim=claim, status="finished"))

    await asyncio.gather(*(answer(turn.claim) for turn in taken))
    assert (await whole_log(bare_hub, ids[-1]))[-2].text == text


async def test_a_full_transcript_is_read_trimmed_and_erased_in_pages(bare_redis, bare_hub):
    store = bare_hub.store
    await change_members(bare_hub, "c", MemberChange(add=("mia", "noah")))
    for page in range(40):
        lines = [Line(frame="{}", about="mia", once=f"{page}-{n}") for n in range(256)]
        await transcripts.write(store, "c", "mia", [Write(line=line) for line in lines])
    assert bare_redis.zcard(key_of("transcript", "c")) == 10_000
    for number in range(70):
        line = Line(frame=LARGE, about=("mia", "noah")[number % 2])
        await transcripts.write(store, "c", "mia", [Write(line=line)])
    assert sorted(bare_redis.hkeys(key_of("transcript-state", "c"))) == [b"bytes", b"position"]

    await erase_from_conversations(bare_hub, "mia")
    lines = []
    while page := (
        await transcripts.read(
            store, "c", "noah", after=lines[-1].position if lines else 0, limit=256
        )
    ).lines:
        lines += page
    assert [line.seq for line in lines] == list(range(10_244, 10_311))
    assert [line.about for line in lines] == ["noah", None] * 33 + ["noah"]
