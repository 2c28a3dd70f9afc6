"""The trail while its database is dead, hangs or refuses, and a deployment that has none."""

import asyncio
import contextlib
import signal
import subprocess
import sys

import psycopg
import pytest

from tests.operations.probes import log_of, scrape, scrape_when
from tests.operations.test_erasure import keys_that_hold
from tests.support.audit import records_when
from tests.support.backend import private_backend
from tests.support.devices import socket_device
from tests.support.postgres import PASSWORD
from tests.support.waiting import eventually
from toolbridge import Bridge, Refused
from toolbridge.cli.backend_setup import open_storage
from toolbridge.cli.settings import AccessSettings, AuditSettings, ServerSettings
from toolbridge.core.hub import open_hub
from toolbridge.core.operations import diagnosis, erasure
from toolbridge.ledger.audit import buffer
from toolbridge.ledger.audit.rows import Row

CATALOG = [{"name": "read"}]
BUFFER_BYTES = 20_000


@pytest.fixture(scope="module")
def backend(tmp_path_factory, postgres):
    settings = {"audit_url": postgres.new_database(), "audit_buffer_bytes": BUFFER_BYTES}
    with private_backend(
        tmp_path_factory.mktemp("outages"), catalog=CATALOG, **settings
    ) as running:
        running.audit_url = settings["audit_url"]
        yield running


@contextlib.contextmanager
def dead(postgres):
    postgres.kill()
    try:
        yield
    finally:
        postgres.start()


async def end_calls(bridge, user, count, **options):
    calls = [await bridge.submit("read", {}, user_id=user, **options) for _ in range(count)]
    return sorted([(await bridge.cancel(call.id)).id for call in calls])


async def audited(count, bridge, user):
    return sorted(record.call_id for record in await records_when(count, bridge, user_id=user))


async def audit_findings(backend):
    return [f for f in await diagnosis.diagnose(backend.redis_url, {}) if f.check == "audit"]


async def test_a_database_that_hangs_holds_nothing_up(backend, bridge, postgres, user):
    postgres.signal(signal.SIGSTOP)
    try:
        position = await bridge.feed_position()
        async with socket_device(backend, user, "phone") as phone:
            call = await bridge.submit("read", {}, user_id=user)
            await phone.answer(call.id, output=1)
        async with contextlib.aclosing(bridge.feed(position)) as feed:
            while (await anext(feed)).type != "call.completed":
                pass
        await scrape_when(lambda scraped: scraped.total("audit_lag_seconds") > 1, backend)
        assert backend.is_ready()
    finally:
        postgres.signal(signal.SIGCONT)
    assert await audited(1, bridge, user) == [call.id]


async def test_records_and_an_erasure_outlast_the_deaths_of_database_and_backend(
    backend, bridge, postgres, user, monkeypatch
):
    leaver = user[::-1]
    await audited(len(await end_calls(bridge, leaver, 1)), bridge, leaver)
    with dead(postgres):
        ended, _ = await asyncio.gather(end_calls(bridge, user, 5), end_calls(bridge, leaver, 5))
        await eventually(lambda: log_of(backend, "audit_paused"))
        assert (await backend.request("GET", "/v1/audit"))[1]["error"]["code"] == "unavailable"

        waiting = erasure._audit_database_forgets

        def impatiently(*arguments):
            monkeypatch.setattr(erasure, "_CATCH_UP_SECONDS", 0)
            return waiting(*arguments)

        monkeypatch.setattr(erasure, "_audit_database_forgets", impatiently)
        async with Bridge(backend.redis_url, retry_for=0) as on_redis:
            with pytest.raises(Refused, match="audit database still has their records"):
                await on_redis.erase_user(leaver)
            assert keys_that_hold(backend.redis, leaver) == {"toolbridge:{audit}:erasures"}
            monkeypatch.setattr(diagnosis, "STUCK_SECONDS", 0)
            (finding,) = await audit_findings(backend)
            assert finding.status == "problem"
            assert finding.message.endswith("Records waiting: 5. Erasures waiting: 1.")

            backend.kill()
            ended += await end_calls(on_redis, user, 1)
            await on_redis.revoke(f"{user}-2", "tv")
        await asyncio.to_thread(backend.start)

    assert await audited(6, bridge, user) == sorted(ended)
    assert len(await records_when(1, bridge, user_id=f"{user}-2")) == 1
    assert not (await bridge.audit(user_id=leaver)).records
    await eventually(lambda: not keys_that_hold(backend.redis, leaver))
    assert PASSWORD not in backend.output


async def test_past_the_buffer_each_loss_is_counted(backend, bridge, postgres, user):
    before = (await scrape(backend)).total("audit_lost_records_total")

    def lost(scraped):
        return scraped.total("audit_lost_records_total") - before

    with dead(postgres):
        for count in range(1, 9):
            await end_calls(bridge, user, 1, metadata={"note": "x" * 4000})
            scraped = await scrape_when(
                lambda now, count=count: now.total("audit_lag_records") + lost(now) == count,
                backend,
            )
    assert lost(scraped) == 3
    assert len(await audited(5, bridge, user)) == 5
    assert "buffer is full" in log_of(backend, "audit_records_lost")[0]["cause"]
    assert (await audit_findings(backend))[0].status == "warning"


async def test_a_record_that_is_refused_does_not_block_the_rest(backend, bridge, user):
    before = (await scrape(backend)).total("audit_lost_records_total")
    with psycopg.connect(backend.audit_url) as connection:
        connection.execute("ALTER TABLE toolbridge_audit_records ADD CHECK (install_id <> 'bad')")
    names = ["a", "bad", "nul\x00", "b"]
    await asyncio.gather(*(bridge.revoke(user, name) for name in names))
    records = await records_when(3, bridge, user_id=user)
    assert {record.install_id for record in records} == set(names) - {"bad"}
    await scrape_when(lambda now: now.total("audit_lost_records_total") == before + 1, backend)
    assert "CheckViolation" in log_of(backend, "audit_records_lost")[-1]["cause"]


async def test_the_buffer_takes_no_more_than_a_tenth_of_redis(own_redis):
    own_redis.client.config_set("maxmemory", "10mb")
    rows = [Row(0, "id", "call", metadata="x" * 100_000)]
    async with open_hub(own_redis.url) as hub:
        added = [await buffer.append(hub.store, rows, 2**30) for _ in range(15)]
    assert added == [True] * 11 + [False] * 4


async def test_without_a_store_nothing_piles_up(tmp_path, user):
    with private_backend(tmp_path, catalog=CATALOG) as backend:
        async with backend.bridge() as bridge:
            await end_calls(bridge, user, 1)
            await bridge.revoke(user, "tv")
            with pytest.raises(Refused, match=r"not_configured.*--audit-url"):
                await bridge.audit()
        await eventually(lambda: not backend.redis.client.xlen("toolbridge:{0}:changes"))
        assert not backend.redis.client.keys("*{audit}*")
        assert not await audit_findings(backend)
    modules = "toolbridge.cli.backend_setup, toolbridge.gateway.server, sys"
    check = f"import {modules}; sys.exit('sqlalchemy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


async def test_the_embedded_redis_comes_with_sqlite_unless_that_is_switched_off(tmp_path):
    folder = tmp_path / "my data?%20"
    given = ServerSettings.load(data_dir=folder), AccessSettings.load()
    with open_storage(*given, AuditSettings.load(audit_url="off"), "") as storage:
        assert storage.audit is None
    with open_storage(*given, AuditSettings.load(), "") as storage:
        async with storage.audit.opened():
            assert (folder / "audit.sqlite").stat().st_mode & 0o777 == 0o600


async def test_records_past_their_retention_go(tmp_path, user):
    settings = {"audit_url": f"sqlite:///{tmp_path}/audit.sqlite", "audit_retention": 3}
    with private_backend(tmp_path, **settings) as backend:
        async with backend.bridge() as bridge:
            await bridge.revoke(user, "tv")
            await records_when(1, bridge)
            while (await bridge.audit()).records:
                await asyncio.sleep(0.2)
