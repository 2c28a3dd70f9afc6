"""Leaves keys, a paired device, a narrow grant and an audit trail, and goes on with them later."""

import contextlib
import json
import shutil
import sqlite3

import msgspec
import pytest

from tests.compatibility.stored import files
from tests.compatibility.stored.deployment import AUDIT_FILE
from tests.support.audit import records_when
from tests.support.devices import device_with_token
from toolbridge import Bridge, Credentials, Refused

USER, CALLER, METADATA = "payer", "billing", {"ticket": "Größe-7"}
PAY = {"name": "pay", "description": "Pays.", "consent": {"message": "?", "remember": "arguments"}}
CREDENTIALS_FILE = "credentials.json"


async def _trail_of(bridge, count):
    """Newest first, as JSON values."""
    records = await records_when(count, bridge, user_id=USER)
    return json.loads(msgspec.json.encode(records[::-1]))


async def leave_with_unwritten_records(backend, folder, stack):
    """The database stays locked until `stack` closes, so the last records are only in Redis."""
    credentials = Credentials(backend.url, state_dir=folder)
    async with backend.bridge() as root:
        key = await root.create_key(CALLER, ["call"], tools=["pay"], users=[USER])
        deleted = await root.create_key("former", ["admin"])
        await root.delete_key(deleted.id)
        await credentials.pair(
            lambda code: root.approve_pairing(code.user_code, user_id=USER), name="Till"
        )
        credentials.forget_token()  # so that it is renewed once
        async with (
            device_with_token(backend, await credentials.token(), [PAY]) as till,
            Bridge(backend.url, api_key=key.key) as agent,
        ):
            written = await agent.submit("pay", {"sum": 5}, user_id=USER, metadata=METADATA)
            await till.ask("consent", call_id=written.id, decision="allow_always")
            await till.answer(written.id, output="paid")
            trail = await _trail_of(root, 3)

            database = sqlite3.connect(folder / AUDIT_FILE)
            stack.enter_context(contextlib.closing(database)).execute("BEGIN IMMEDIATE")
            async with contextlib.aclosing(root.feed(await root.feed_position())) as feed:
                unwritten = await agent.submit("pay", {"sum": 5}, user_id=USER)
                await till.answer(unwritten.id, output="paid")
                # A record is in its buffer before the call's ending is in the feed.
                while not ((call := (await anext(feed)).call) and call.is_final):
                    pass
    calls = {"written": written.id, "unwritten": unwritten.id}
    return {"key": key.key, "deleted_key": deleted.key, "trail": trail, **calls}


def save(folder, fixture):
    shutil.copyfile(folder / CREDENTIALS_FILE, fixture / CREDENTIALS_FILE)
    (fixture / f"{AUDIT_FILE}.sql").write_text(files.dump_sqlite(folder / AUDIT_FILE), "utf-8")


async def go_on(backend, fixture, folder, *, key, deleted_key, trail, written, unwritten):
    stored = json.loads((fixture / CREDENTIALS_FILE).read_bytes())
    (folder / CREDENTIALS_FILE).write_text(json.dumps(stored | {"url": backend.url}))
    async with (
        backend.bridge() as root,
        Bridge(backend.url, api_key=key) as agent,
        device_with_token(backend, await Credentials(backend.url, state_dir=folder).token()),
    ):
        newest, *older = await _trail_of(root, len(trail) + 1)
        assert (newest["call_id"], newest["caller"]) == (unwritten, CALLER)
        assert files.known_part(older, trail) == trail

        assert (await backend.request("GET", "/v1/caller", key=deleted_key))[0] == 401
        call = await agent.get(written)
        assert (call.caller, call.metadata, call.output) == (CALLER, METADATA, "paid")
        with pytest.raises(Refused, match="not for the user"):
            await agent.submit("pay", user_id="mia")

        (install,) = await root.installs(USER)
        assert (install.install_id, install.name) == (stored["install_id"], "Till")
        for amount, state in {5: "queued", 6: "awaiting_consent"}.items():
            assert (await agent.submit("pay", {"sum": amount}, user_id=USER)).state == state
