"""What is read piece by piece, and goes on from where it was after a cut."""

import base64
import hashlib
import random

import pytest

from tests.agent_conformance.driver import Thrown, thrown_by
from tests.agent_conformance.network import cut_after, lose_reply

MIB = 1024 * 1024


async def test_a_stream_resumes_without_gaps_or_repeats(sdk, proxy, device, user):
    remote = await sdk.bridge(proxy.url)
    call = await remote.submit("echo", {}, user_id=user)
    claim = {"call_id": call["id"], "claim_id": await device.claim(call["id"])}
    chunks = await remote.stream(call["id"])
    await device.ask("chunk", **claim, seq=1, data="one")
    assert await chunks.next() == {"attempt": 1, "seq": 1, "data": "one"}
    lost = lose_reply(proxy, b'"chunks"')
    await device.ask("chunk", **claim, seq=2, data=2**64, more=[None])
    await device.ask("result", **claim, chunk_count=3)
    assert [(await chunks.next())["data"] for _ in range(2)] == [2**64, None]
    assert lost.is_set()
    assert await chunks.next() is None
    rest = await remote.stream(call["id"], attempt=1, after=2)
    assert (await rest.next())["seq"] == 3


async def test_the_feed_resumes_without_gaps_or_repeats(sdk, proxy, bridge, device, user):
    remote = await sdk.bridge(proxy.url)
    feed = await remote.feed(after=await remote.feed_position())

    async def next_type():
        while ((event := await feed.next()).get("call") or {}).get("user_id") != user:
            pass
        return event["type"]

    call = await bridge.submit("echo", user_id=user)
    assert await next_type() == "call.queued"
    proxy.cut()
    await device.answer(call.id)
    proxy.mend()
    assert [await next_type(), await next_type()] == ["call.running", "call.completed"]


# Each side of where SHA-256 needs one more block for its padding.
@pytest.mark.parametrize("size", [0, 55, 56, 64])
async def test_a_file_comes_back_as_it_was(remote, user, tmp_path, size):
    content = random.randbytes(size)
    (path := tmp_path / "né 😀.txt").write_bytes(content)
    file = await remote.upload(str(path), user_id=user)
    assert (file["name"], file["mime_type"], file["size"]) == (path.name, "text/plain", size)
    assert base64.b64decode(await remote.read_file(file["id"])) == content


async def test_transfers_resume_after_a_cut(sdk, proxy, user, tmp_path):
    remote, content = await sdk.bridge(proxy.url), random.randbytes(9 * MIB)
    (tmp_path / "sent").write_bytes(content)
    lost = lose_reply(proxy, b"HTTP/1.1 204")
    file = await remote.upload(str(tmp_path / "sent"), user_id=user)
    assert (lost.is_set(), file["sha256"]) == (True, hashlib.sha256(content).hexdigest())
    cut = cut_after(proxy, 5 * MIB)
    await remote.download(file, str(tmp_path / "got"))
    assert cut.is_set()
    assert (tmp_path / "got").read_bytes() == content


async def test_a_file_goes_to_a_tool_and_is_checked_and_deleted(remote, device, user, tmp_path):
    (tmp_path / "a").write_text("hello")
    file = await remote.upload(str(tmp_path / "a"), user_id=user, name="b", mime_type="text/csv")
    await remote.submit("echo", {}, user_id=user, input_files=[file])
    assert (await device.call())["input_files"] == [file | {"name": "b", "mime_type": "text/csv"}]
    with pytest.raises(Thrown, match="do not match the file's SHA-256"):
        await remote.read_file({**file, "sha256": "0" * 64})
    await remote.delete_file(file)
    assert await thrown_by(remote.read_file(file)) == "unknown_file"
    assert await thrown_by(remote.file_info(file["id"])) == "unknown_file"
