"""The store's statements, on SQLite and on PostgreSQL."""

import asyncio
import contextlib
import itertools
import random
import signal
from datetime import UTC, datetime
from functools import partial

import pytest
from sqlalchemy import func, select, update

from tests.support.postgres import PASSWORD
from toolbridge import Refused, SetupError
from toolbridge.backend.audit import database as database_module
from toolbridge.backend.audit import schema, writing
from toolbridge.backend.audit.database import Database
from toolbridge.backend.audit.searching import Search
from toolbridge.backend.audit.trail import AuditTrail
from toolbridge.ledger.audit.rows import Row
from toolbridge.protocol.audit import AuditQuery


@pytest.fixture
def database(url):
    with contextlib.closing(Database(url)) as opened:
        yield opened


def row(at, number=0, user_id="mia", tool="read", caller="root", type="call"):
    return Row(at, f"{number:032x}", type, user_id, tool=tool, caller=caller)


def add(database, *rows):
    return database.write(partial(writing.add_records, rows=list(rows)))


async def search(database, **filters):
    """Every page."""
    found, cursor = [], ""
    while cursor is not None:
        page = await database.read(Search.of(AuditQuery(cursor=cursor, **filters)).read)
        assert len(page.records) == filters.get("limit", 50) or page.cursor is None
        found, cursor = found + page.records, page.cursor
    return found


def count_of(database, table):
    return database.read(
        lambda connection: connection.scalar(select(func.count()).select_from(table))
    )


async def test_every_combination_of_filters_pages_through_exactly_its_records(database):
    dice = random.Random(1)
    choices = ["mia", "noah", None], [*"aaaaabcdef", None], ["root", "crm"], ["call", "consent"]
    rows = [row(dice.randrange(40), n, *map(dice.choice, choices)) for n in range(150)]
    await add(database, *rows)
    await add(database, *rows[:70])  # a repeat
    since, until = (datetime.fromtimestamp(ms / 1000, UTC).isoformat() for ms in (10, 30))
    values = {"user_id": "mia", "tool": "a", "caller": "crm", "type": "call"}
    values |= {"since": since, "until": until}

    def matches(each, name):
        if name in ("since", "until"):
            return each.at >= 10 if name == "since" else each.at < 30
        return getattr(each, name) == values[name]

    rows.sort(key=lambda each: (each.at, each.id), reverse=True)
    for names in (c for n in range(7) for c in itertools.combinations(values, n)):
        found = await search(database, limit=9, **{name: values[name] for name in names})
        expected = [each for each in rows if all(matches(each, name) for name in names)]
        assert [each.id for each in found] == [f"{each.at}-{each.id}" for each in expected], names


async def test_a_call_id_that_comes_back_is_another_record_and_any_text_is_kept(database):
    odd = ["a\x00b", "a\x010b", "a\x01b", "a\\u0000b", "'; %s ? \n😀"]
    await add(database, *(row(at, 0, text, text, text) for at, text in enumerate(odd)))
    assert len(await search(database)) == len(odd)
    for text in odd:
        (found,) = await search(database, user_id=text, tool=text, caller=text)
        assert found.user_id == found.tool == found.caller == text


async def test_erasure_and_retention_delete_in_steps_and_only_their_own(database, monkeypatch):
    monkeypatch.setattr(writing, "_DELETED_AT_ONCE", 2)
    theirs = [row(at, at, "mi\x00a", "their_own_tool") for at in range(5)]
    await add(database, *theirs, *(row(at, at, "noah") for at in range(5)))
    while not await database.write(partial(writing.erase_user, user_id="mi\x00a", up_to=10)):
        pass
    assert await count_of(database, schema.kinds) == 1
    await add(database, *theirs)  # from a backend that was paused
    await add(database, row(10, 10, "mi\x00a"), row(11, 11, "mi\x00a"))
    assert [each.id[:2] for each in await search(database, user_id="mi\x00a")] == ["11"]

    while not await database.write(partial(writing.delete_older, than=3)):
        pass
    assert [each.id.partition("-")[0] for each in await search(database)] == ["11", "4", "3"]
    while not await database.write(partial(writing.delete_older, than=99)):
        pass
    for table in schema.records, schema.kinds, schema.erasures:
        assert await count_of(database, table) == 0


async def test_backends_start_together_and_a_newer_schema_stops_them(url, database):
    with contextlib.ExitStack() as stack:
        several = [stack.enter_context(contextlib.closing(Database(url))) for _ in range(4)]
        await asyncio.gather(*(each.prepare() for each in several))
    assert await count_of(database, schema.version) == 1

    await database.write(lambda each: each.execute(update(schema.version).values(version=2)))
    with pytest.raises(SetupError, match=r"has schema 2.*Upgrade"):
        await add(database, row(1))
    with pytest.raises(SetupError, match="has schema 2"):
        async with AuditTrail(url, 1, 1).opened():
            pass


async def test_a_database_that_hangs_is_given_up_and_holds_no_thread(postgres, monkeypatch):
    with contextlib.closing(Database(postgres.new_database())) as database:
        await add(database, row(1))
        postgres.signal(signal.SIGSTOP)
        try:
            with monkeypatch.context() as patch:
                patch.setattr(database_module, "PATIENCE", 0.2)
                with pytest.raises(Refused, match="gave no answer"):
                    await add(database, row(2))
            await asyncio.wrap_future(database._writer.submit(int))
        finally:
            postgres.signal(signal.SIGCONT)
        await add(database, row(2))
        assert len(await search(database)) == 2


async def test_a_mistake_in_the_url_is_named_and_its_password_is_not(postgres, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database " * 100)
    for url, cause in [
        (f"mysql://me:{PASSWORD}@127.0.0.1/audit", "must be sqlite"),
        (postgres.url.replace(":database", ":p@database"), "write @ as %40"),
        (postgres.url.replace(":database", ":p@a/database"), "write @ as %40"),
        (postgres.url.replace("@", "-wrong@"), "password authentication failed"),
        ("audit.sqlite", "must be sqlite"),
        ("sqlite://", "must be sqlite"),
        (f"sqlite:///{tmp_path}/no/folder.sqlite", "unable to open"),
        (f"sqlite:///{tmp_path}/notes.txt", "not a database"),
    ]:
        with pytest.raises(SetupError, match=cause) as raised:
            async with AuditTrail(url, 1, 1).opened():
                pass
        assert PASSWORD not in str(raised.value)
