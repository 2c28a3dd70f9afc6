"""What goes on the trail, from every way in, with two backends on a Redis Cluster."""

import asyncio
import contextlib
import csv
import io
import json
import re
from datetime import UTC, date, datetime, timedelta
from subprocess import PIPE, Popen

import msgspec
import pytest

from tests.cli.terminal import Terminal
from tests.pairing.support import paired, refresh, start
from tests.support.audit import records_when
from tests.support.backend import Backend
from tests.support.devices import redis_device, socket_device
from tests.support.processes import PATIENCE, TOOLBRIDGE, clean_environment
from tests.support.topologies import Cluster
from toolbridge import BlockingBridge, Bridge, Refused, SetupError
from toolbridge.cli.commands.audit import AuditFilter
from toolbridge.protocol.audit import MAX_AUDIT_PAGE
from toolbridge.protocol.events import event_stream

CATALOG = [
    {"name": "read"},
    {"name": "locate", "consent": {"message": "May I?"}},
    {"name": "pay", "consent": {"message": "May I?", "remember": "never"}},
]
PRIVATE = "PRIVATE-TEXT"


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audit")
    with contextlib.ExitStack() as stack:
        cluster = stack.enter_context(Cluster(folder))
        options = {"catalog": CATALOG, "audit_url": f"sqlite:///{folder}/audit.sqlite"}
        both = [Backend(folder, cluster.url, "--pairing", **options) for _ in range(2)]
        for each in both:
            each.spawn()
            stack.callback(each.kill)
        for each in both:
            each.wait_until(each.is_ready)
        both[0].cluster, both[0].folder = cluster, folder
        yield both[0]


@pytest.fixture
async def operator(backend, bridge):
    """A Bridge with a key of its own."""
    key = await bridge.create_key("operator", ["admin"])
    async with Bridge(backend.url, api_key=key.key) as opened:
        yield opened


def stored_bytes(backend):
    return b"".join(file.read_bytes() for file in backend.folder.glob("audit.sqlite*"))


def facts(records, *names):
    return [tuple(getattr(record, name) for name in names) for record in records]


async def test_each_ending_is_recorded_once_without_what_was_said(backend, bridge, operator, user):
    async with (
        redis_device(backend, user, "phone") as phone,
        Bridge(backend.redis_url) as on_redis,
    ):
        done = await operator.submit("read", {"q": PRIVATE}, user_id=user, metadata={"n": 2**70})
        await phone.answer(done.id, output=PRIVATE, summary=PRIVATE)
        failed = await on_redis.submit("read", {}, user_id=user)
        await phone.answer(failed.id, error={"code": "tool_error", "message": PRIVATE})
        late = await bridge.submit("read", {}, user_id=user)
        claim_id = await phone.claim(late.id)
        await bridge.cancel(late.id)
        await phone.ask("result", call_id=late.id, claim_id=claim_id, output=PRIVATE)
        with pytest.raises(SetupError, match="Only a backend"):
            await on_redis.audit()
    event = {"type": "custom_client_tool_invocation", "tool": {"name": "read"}, "timeout": 0.01}
    event |= {"id": user, "target_user_id": user, "target_client_id": "tv"}
    stream = event_stream(0)
    backend.cluster.primary_of(stream).client.xadd(stream, {"event": json.dumps(event)})

    records = await records_when(4, bridge, user_id=user)
    assert facts(records, "state", "error_code", "caller", "install_id") == [
        ("completed", None, "operator", "phone"),
        ("failed", "tool_error", "root", "phone"),
        ("cancelled", "cancelled", "root", "phone"),
        ("expired", "not_picked_up", "root", "tv"),
    ]
    first = records[0]
    assert (first.type, first.call_id, first.tool) == ("call", done.id, "read")
    assert (first.at, first.metadata) == ((await bridge.get(done.id)).finished_at, {"n": 2**70})
    assert user.encode() in stored_bytes(backend)
    assert PRIVATE.encode() not in stored_bytes(backend)


async def test_a_decision_is_recorded_once_as_it_took_effect(backend, bridge, operator, user):
    async with socket_device(backend, user, "phone") as phone:
        for tool, decision in ("pay", "allow_always"), ("pay", "deny"), ("locate", "allow_always"):
            call = await operator.submit(tool, {}, user_id=user)
            for _ in range(2):
                await phone.ask("consent", call_id=call.id, decision=decision, reason=PRIVATE)
    records = await records_when(4, bridge, user_id=user)
    assert facts(records, "type", "tool", "decision", "state") == [
        ("consent", "pay", "allow_once", None),
        ("consent", "pay", "deny", None),
        ("call", "pay", None, "denied"),
        ("consent", "locate", "allow_always", None),
    ]
    assert facts(records[3:], "call_id", "install_id", "caller") == [(call.id, "phone", "operator")]
    assert PRIVATE.encode() not in stored_bytes(backend)


async def test_pairings_and_each_way_to_lose_an_install(backend, bridge, operator, user):
    await operator.deny_pairing((await start(backend, name="Odd PC"))["user_code"], user_id=user)
    _, stolen = await paired(backend, operator, user)
    await refresh(backend, await refresh(backend, stolen))
    for _ in range(2):
        assert (await refresh(backend, stolen))["error"] == "invalid_grant"
    await operator.revoke(user, "tv")
    async with Bridge(backend.redis_url) as on_redis:
        await on_redis.revoke(user, "tv")
    async with socket_device(backend, user, "phone") as phone:
        await phone.ask("sign_out")

    records = await records_when(6, bridge, user_id=user)
    install_id = records[1].install_id
    assert install_id.startswith("paired-")
    assert facts(records, "type", "decision", "caller", "install_id") == [
        ("pairing", "denied", "operator", None),
        ("pairing", "approved", "operator", install_id),
        ("revocation", "token_reused", None, install_id),
        ("revocation", "revoked", "operator", "tv"),
        ("revocation", "revoked", "root", "tv"),
        ("revocation", "signed_out", None, "phone"),
    ]
    assert records[0].metadata == {"client_id": "test", "name": "Odd PC", "address": "127.0.0.1"}


async def test_a_key_change_names_who_made_it_and_not_the_secret(backend, bridge, user):
    maker = await bridge.create_key(user, ["admin"])
    async with Bridge(backend.url, api_key=maker.key) as making:
        made = await making.create_key("crm", ["call"], tools=["read"])
        await making.delete_key(made.id)
        with pytest.raises(Refused):
            await making.delete_key(made.id)
    records = await records_when(2, bridge, caller=user)
    assert facts(records, "type", "decision") == [("key", "created"), ("key", "deleted")]
    described = json.loads(msgspec.json.encode(made))
    secret = described.pop("key")
    assert records[0].metadata == records[1].metadata == described
    assert secret.encode() not in stored_bytes(backend)


async def test_erasure_from_redis_leaves_nothing_in_the_files(backend, bridge, user):
    await bridge.revoke(user, "tv")
    await records_when(1, bridge, user_id=user)
    await bridge.submit("read", {}, user_id=user)  # which the erasure itself ends
    async with Bridge(backend.redis_url) as on_redis:
        await on_redis.erase_user(user)
    await bridge.revoke(other := user[::-1], "tv")
    await records_when(1, bridge, user_id=other)
    assert not (await bridge.audit(user_id=user)).records
    assert user.encode() not in stored_bytes(backend)


async def test_times_and_mistakes_in_a_search(backend, bridge, user):
    await bridge.revoke(user, "tv")
    (record,) = await records_when(1, bridge, user_id=user)
    for filters, count in [
        ({"since": record.at}, 1),
        ({"until": record.at}, 0),
        ({"since": record.at + timedelta(microseconds=1)}, 0),
        ({"since": date(2000, 1, 1), "until": "2999-01-01"}, 1),
    ]:
        assert len((await bridge.audit(user_id=user, **filters)).records) == count
    mistakes = [{"user_id": ""}, {"type": "calls"}, {"since": "soon"}, {"cursor": "1"}]
    for wrong in *mistakes, {"tool": "get_*"}, {"since": "2026-02-01", "until": "2026-01-01"}:
        with pytest.raises(Refused, match=f"bad_request.*{next(iter(wrong))}"):
            await bridge.audit(**wrong)
    with BlockingBridge(backend.url, api_key=backend.env["TOOLBRIDGE_API_KEY"]) as blocking:
        assert blocking.audit(user_id=user).records == [record]


async def test_the_command_lists_and_exports_text_as_text(backend, bridge, user, tmp_path):
    dangerous = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\uff1d1", "007", "1e5", "1/2", "TRUE"]
    harmless = ['a,"b"', "é😀", *(f"tv-{number}" for number in range(1000))]
    async with Bridge(backend.redis_url) as on_redis:
        names = *dangerous, "a\r\n=1\x1b[2J", *harmless
        await asyncio.gather(*(on_redis.revoke(user, name) for name in names))
    await bridge.cancel((await bridge.submit("read", {}, user_id=user, metadata={"a": 1})).id)
    await records_when(1, bridge, user_id=user, type="call")

    terminal, only = Terminal.of(backend, tmp_path), ("audit", "--user-id", user, "--since", "30d")
    exported = terminal.output(*only, "--csv")
    assert exported.startswith("\ufeff")
    call, *rows = csv.DictReader(io.StringIO(exported[1:]))
    assert (call["state"], call["metadata"]) == ("cancelled", '{"a":1}')
    expected = [*(f"'{text}" for text in dangerous), r"a\u000d\n=1\u001b[2J", *harmless]
    assert sorted(row["install_id"] for row in rows) == sorted(expected)

    page = terminal.json(*only, "--type", "revocation", "--limit", 2)
    listed = terminal.run(*only, "--cursor", page["cursor"])
    assert (len(page["records"]), listed.stdout.count("revoked")) == (2, 50)
    assert "For more, add --cursor" in listed.stderr


async def test_an_export_that_is_cut_short_says_where_to_go_on(backend, bridge, user, tmp_path):
    names = [f"{'tv' * 50}-{number}" for number in range(MAX_AUDIT_PAGE + 1)]
    async with Bridge(backend.redis_url) as on_redis:
        await asyncio.gather(*(on_redis.revoke(user, name) for name in names))
    await bridge.cancel((await bridge.submit("read", {}, user_id=user)).id)
    await records_when(1, bridge, user_id=user, type="call")
    key, terminal = await bridge.create_key("exporter", ["admin"]), Terminal.of(backend, tmp_path)

    command = "audit", "--csv", "--user-id", user, "--type", "revocation"
    env = clean_environment(**terminal.env | {"TOOLBRIDGE_API_KEY": key.key})
    with Popen([*TOOLBRIDGE, *command], 0, env=env, stdout=PIPE, stderr=PIPE) as export:
        export.stdout.read(1)  # the first page fills the pipe, so the second is not yet asked for
        await bridge.delete_key(key.id)
        first, said = export.communicate(timeout=PATIENCE)
    cursor = re.search(r"incomplete.*--cursor\s+(\S+)", said.decode())[1]
    rest = terminal.output(*command, "--cursor", cursor)
    assert export.returncode == 1
    assert sorted(re.findall(r"(?:tv)+-\d+", first.decode(errors="replace") + rest)) == sorted(
        names
    )


def test_the_command_takes_times_as_people_type_them():
    now = datetime.now(UTC)
    for typed, age in ("30d", 30), ("2w", 14), ("36 hours ago", 1.5), ("1440min", 1):
        assert abs(now - timedelta(age) - AuditFilter.load(since=typed).since) < timedelta(hours=1)
    assert (
        AuditFilter.load(until="2026-03-01 09:30").until == datetime(2026, 3, 1, 9, 30).astimezone()
    )
    assert AuditFilter.load(until="2026-03-01T09:30Z").until == datetime(
        2026, 3, 1, 9, 30, tzinfo=UTC
    )
    assert AuditFilter.load(since="Yesterday").since < now - timedelta(hours=22)
    for wrong in "3 months", "30", "03/01/2026", "9999999999d":
        with pytest.raises(SetupError, match=r"--since cannot be .* such as 90m"):
            AuditFilter.load(since=wrong)
