"""Records today's stored format: drives a real deployment, kills it, and saves what is left."""

import argparse
import asyncio
import contextlib
import shutil
import sys
import tempfile
from pathlib import Path

from tests.compatibility.stored import access, chats, files, transfers
from tests.compatibility.stored.deployment import (
    CENTURY,
    CONVERSATION,
    backend_on,
    conversation_entries,
    report,
)
from tests.compatibility.stored.dialects import leave_in_mid_call
from tests.dialects.stream_chat.stand_in import StandIn
from tests.support.devices import socket_device
from tests.support.processes import PATIENCE, ROOT, TOOLBRIDGE, Process
from tests.support.redis_server import RedisServer
from toolbridge import Bridge
from toolbridge.ledger.bus import streams
from toolbridge.ledger.redis.format import FORMAT_VERSION
from toolbridge.protocol.events import event_stream
from toolbridge.worker.journal import formats

PHONE_TOOLS = ["locate", "read_notes", "take_photo", {"name": "vibrate", "description": "Buzz."}]
AWKWARD = {"city": "Tromsø", "empty": [], "large": 2**63, "nul": "\0"}


class Recording:
    """Each call's idempotency key is its name in the fixture."""

    def __init__(self, bridge):
        self.bridge = bridge
        self.calls = {}
        self.claims = {}

    async def submit(self, name, tool="locate", arguments=None, on="phone", **options):
        call = await self.bridge.submit(
            tool, arguments, user_id="mia", install_id=on, idempotency_key=name, **options
        )
        self.calls[name] = call.id
        return call.id

    async def wait_for(self, name, condition):
        async with asyncio.timeout(PATIENCE):
            call = await self.bridge.get(self.calls[name])
            while not condition(call):
                call = await self.bridge.get(call.id, wait=PATIENCE, after=call.revision)

    async def calls_in_every_state(self, phone):
        submit = self.submit
        picture = {"mime_type": "image/png", "data": "iVBORw=="}
        completed = await submit("completed", arguments=AWKWARD)
        await phone.answer(completed, output=AWKWARD, summary="Located", attachments=[picture])
        await phone.answer(await submit("failed"), error={"message": "No signal."})
        await phone.ask("consent", call_id=await submit("denied", "take_photo"), decision="deny")
        await self.bridge.cancel(await submit("cancelled"))
        await submit("expired", timeout=0.01)
        await self.wait_for("expired", lambda call: call.is_final)
        await submit("awaiting_consent", "take_photo")
        await submit("queued", arguments=AWKWARD)
        await submit("for_any_install", "vibrate", on=None)
        granted = await submit("granted", "read_notes")
        await phone.ask("consent", call_id=granted, decision="allow_always")
        for name in ("running", "result_on_the_bus"):
            self.claims[name] = await phone.claim(await submit(name))
        await phone.ask(
            "progress", call_id=self.calls["running"], claim_id=self.claims["running"], fraction=0.5
        )

    async def revocation(self, backend):
        async with socket_device(backend, "mia", "tablet", ["locate"]):
            await self.submit("revoked", on="tablet")
            await self.bridge.revoke("mia", "tablet")

    async def dead_letter(self):
        feed = self.bridge.feed(await self.bridge.feed_position())
        await self.bridge.publish(_invocation("refused", tool={"name": "no_such_tool"}))
        async with asyncio.timeout(PATIENCE):
            while not (await anext(feed)).error:
                pass
        await feed.aclose()

    async def crash_in_mid_call(self, backend, token, folder):
        """The backend dies, one of a worker's three tools returns, and the worker dies too."""
        command = [*TOOLBRIDGE, "worker", "tests.compatibility.stored.laptop:worker"]
        command += ["--url", backend.url, "--token", token, "--state-dir", folder / "state"]
        with Process(
            command, folder / "worker.log", env={"PYTHONPATH": ROOT}, cwd=folder
        ) as laptop:
            async with asyncio.timeout(PATIENCE):
                while not any(
                    each.install_id == "laptop" and each.tools
                    for each in await self.bridge.installs("mia")
                ):
                    assert laptop.popen.poll() is None, laptop.output
                    await asyncio.sleep(0.05)
            for name, tool in {"unsent": "once", "interrupted": "once", "rerun": "again"}.items():
                await self.submit(name, tool, {"until": name}, on="laptop")
                await self.wait_for(name, lambda call: call.progress)
            backend.kill()
            (folder / "unsent").touch()
            (journal,) = (folder / "state").rglob(formats.FILE_NAME)
            laptop.wait_until(
                lambda: any(
                    b"made before the crash" in each.read_bytes()
                    for each in files.segments_beside(journal)
                )
            )
        return journal

    async def work_for_the_next_backend(self, redis):
        await self.bridge.cancel(await self.submit("unrelayed"))
        await self.bridge.publish(_invocation("pending"))
        # As a backend leaves an entry when it dies between reading and handling it.
        assert redis.client.xreadgroup(streams.GROUP, streams.CONSUMER, {event_stream(0): ">"})
        await self.bridge.publish(_invocation("unread"))
        await self.bridge.publish(
            {
                "type": "client_tool_result",
                "tool_call_id": self.calls["result_on_the_bus"],
                "claim_id": self.claims["result_on_the_bus"],
                "user_id": "mia",
                "client_id": "phone",
                "output": "sent on the bus",
            }
        )


def _invocation(name, **fields):
    return {
        "type": "custom_client_tool_invocation",
        "id": name,
        "tool": {"name": "locate"},
        "args": {"from": name},
        "target_user_id": "mia",
        "target_client_id": "phone",
        **fields,
    }


async def record(fixture, folder, stream):
    with RedisServer(folder / "redis") as redis, backend_on(redis, folder, stream) as backend:
        async with Bridge(redis.url) as bridge, contextlib.AsyncExitStack() as sockets:
            recording = Recording(bridge)
            tokens = {
                install: await backend.token("mia", install, ttl=CENTURY)
                for install in ("phone", "tablet", "laptop")
            }
            async with socket_device(backend, "mia", "phone", PHONE_TOOLS) as phone:
                await recording.calls_in_every_state(phone)
                for id, text in {"m1": "Where am I?", "m2": "And now?"}.items():
                    said = await phone.ask(
                        "message", conversation_id=CONVERSATION, id=id, text=text
                    )
                    assert said["type"] == "ok", said
            await recording.revocation(backend)
            await recording.dead_letter()
            entries = await conversation_entries(backend)
            dialects = await leave_in_mid_call(backend, stream, sockets, CENTURY)
            transferred = await transfers.leave_in_mid_call(backend, sockets, CENTURY)
            await chats.leave_in_mid_call(backend)
            accessed = await access.leave_with_unwritten_records(backend, folder, sockets)
            journal = await recording.crash_in_mid_call(backend, tokens["laptop"], folder)
            feed_position = await bridge.feed_position()
            await recording.work_for_the_next_backend(redis)
            expected = {
                "report": await report(bridge, recording.calls),
                "entries": entries,
                "dialects": dialects,
                "transfers": transferred,
                "access": accessed,
                "claims": recording.claims,
                "tokens": tokens,
                "feed_position": feed_position,
            }
        keys = files.dump_redis(redis)

    shutil.rmtree(fixture, ignore_errors=True)
    dump = fixture / f"{journal.relative_to(folder)}.sql"
    dump.parent.mkdir(parents=True)
    dump.write_text(files.dump_sqlite(journal), "utf-8")
    for segment in files.segments_beside(journal):
        shutil.copy(segment, dump.parent)
    shutil.copytree(folder / "files", fixture / "files")
    access.save(folder, fixture)
    files.write_yaml(fixture / "redis.yaml", keys)
    files.write_yaml(fixture / "expected.yaml", expected)
    print(f"Recorded {len(recording.calls)} calls in {len(keys)} keys: {fixture}")


def main():
    parser = argparse.ArgumentParser("python -m tests.compatibility.stored", description=__doc__)
    parser.add_argument("--force", action="store_true", help="replace an unreleased fixture")
    fixture = files.FOLDER / f"redis-{FORMAT_VERSION}-journal-{formats.FORMAT_VERSION}"
    if not parser.parse_args().force and fixture.exists():
        sys.exit(f"{fixture} exists, and must stay as it was released. If it never was: --force.")
    with tempfile.TemporaryDirectory() as folder, StandIn() as stream:
        asyncio.run(record(fixture, Path(folder), stream))


if __name__ == "__main__":
    main()
