"""What the audit trail costs each call, and how a search's time grows with the trail."""

import asyncio
import contextlib
import itertools
import math
import random
import statistics
import time
from datetime import UTC, datetime

from tests.benchmark import versions
from tests.benchmark.contenders import toolbridge_paths as paths
from tests.benchmark.load import WARM_UP_SECONDS
from tests.benchmark.party import API_KEY
from tests.benchmark.stage import Stage
from tests.benchmark.tables import median, print_table, ratio_by_round, times
from tests.support.postgres import PostgresServer
from toolbridge import Bridge
from toolbridge.backend.audit.database import Database
from toolbridge.backend.audit.writing import add_records
from toolbridge.ledger.audit.rows import Row

NO_TRAIL, DATABASES = "no trail", ("SQLite", "PostgreSQL")
PATHS = {
    "Redis to Redis worker": paths.redis_to_redis,
    "HTTP to 64 sockets": paths.http_to_sockets,
}
# The writer works twice a second, so a shorter run would not meet its share of that work.
LEAST_SECONDS = 4


def _new_database(stage, name):
    if name == "PostgreSQL":
        return stage.add("database", PostgresServer()).url
    return f"sqlite:///{stage.folder}/audit.sqlite" if name == "SQLite" else "off"


def _drain(stage):
    """Waits until the database has every record. Returns how many were in the buffer."""
    client = stage.redis.client
    behind = int(client.hget("toolbridge:{audit}:totals", "records") or 0)
    for stream in "toolbridge:{0}:changes", "toolbridge:{audit}:buffer":
        stage.redis.wait_until(lambda stream=stream: not client.xlen(stream))
    return behind


async def _count_records(url):
    async with Bridge(url, api_key=API_KEY) as bridge:
        page = await bridge.audit(limit=1000)
        count = len(page.records)
        while page.cursor:
            page = await bridge.audit(limit=1000, cursor=page.cursor)
            count += len(page.records)
    return count


def _measure_cost(set_up, database, seconds):
    """The CPU time that it takes to catch up after the load is added to the load's own time."""
    with Stage() as stage:
        backend = stage.backend(audit_url=_new_database(stage, database))
        caller = set_up(stage)
        warm_up = caller.run(in_flight=64, seconds=WARM_UP_SECONDS)["calls"]
        _drain(stage)
        before = stage.cpu_seconds()
        run = caller.run(in_flight=64, seconds=seconds)
        at_end = stage.cpu_seconds()
        behind, after, calls = _drain(stage), stage.cpu_seconds(), run["calls"]
        if database != NO_TRAIL:
            assert asyncio.run(_count_records(backend.url)) == warm_up + calls
    catching_up = sum(after.values()) - sum(at_end.values())
    cpu = {role: (used - before[role]) * 1e6 / calls for role, used in after.items()}
    return {
        "per_second": calls / (calls / run["per_second"] + catching_up),
        "behind": behind / run["per_second"],
        "cpu_us": cpu,
        "all_cpu_us": sum(cpu.values()),
    }


def audit_cost(options):
    rows, seconds = [], max(options.seconds, LEAST_SECONDS)
    for path, set_up in PATHS.items():
        samples = {name: [] for name in (NO_TRAIL, *DATABASES)}
        for number in range(options.rounds):
            for name in versions.in_turn(list(samples), number):
                samples[name].append(_measure_cost(set_up, name, seconds))
        for name, runs in samples.items():
            ratios = [
                ratio_by_round(runs, samples[NO_TRAIL], figure) if name != NO_TRAIL else ""
                for figure in ("per_second", "all_cpu_us")
            ]
            cpu = [run["cpu_us"] for run in runs]
            by_role = ", ".join(f"{role} {median(cpu, role):.0f}" for role in cpu[0])
            rate, behind = median(runs, "per_second"), max(run["behind"] for run in runs)
            rows.append([f"{path}, {name}", f"{rate:,.0f}", *ratios, f"{behind:.2f}", by_role])
    heads = ["", "calls/s", "to no trail (aim: 0.9)", "CPU to no trail", "most s behind"]
    print_table("The audit trail's cost", [*heads, "CPU µs per call"], rows)


SIZES = 100_000, 1_000_000
_DAY_MS = 86_400_000
_READS = 15
# Each of the last set's values is frequent, and no record has two of its user, tool and caller.
VALUES = {
    "frequent": {"user_id": "user-0", "tool": "tool-0", "caller": "key-0", "type": "call"},
    "rare": {"user_id": "user-1500", "tool": "tool-39", "caller": "key-7", "type": "revocation"},
    "never together": {"user_id": "user-1", "tool": "tool-1", "caller": "key-1", "type": "consent"},
}


def _made_up_rows(count, now_ms):
    """Thirty days of 2,000 users, 40 tools and 8 keys. The nth of each is 1/n as frequent."""
    dice = random.Random(count)

    def some(size):
        return dice.choices(range(size), [1 / (n + 1) for n in range(size)], k=count)

    for number, (user, tool, key) in enumerate(zip(some(2000), some(40), some(8), strict=True)):
        kind = dice.choices(["call", "consent", "revocation"], [900, 99, 1])[0]
        tool = 2 if tool == 1 and 1 in (user, key) else tool
        key = 2 if key == 1 and user == 1 else key
        kind = "call" if kind == "consent" and 1 in (user, tool, key) else kind
        at, id = now_ms - 30 * _DAY_MS * (count - number) // count, dice.randbytes(16).hex()
        call = (None, None) if kind == "revocation" else (id, f"tool-{tool}")
        yield Row(at, id, kind, f"user-{user}", "phone", *call, f"key-{key}", state="completed")


async def _fill(url, count, now_ms):
    with contextlib.closing(Database(url)) as database:
        rows = _made_up_rows(count, now_ms)
        while some := list(itertools.islice(rows, 10_000)):
            await database.write(lambda connection, some=some: add_records(connection, some))


async def _time_pages(urls, now_ms):
    """For each combination of filters and each set of values, the median seconds at each size."""
    week = {
        name: datetime.fromtimestamp((now_ms - days * _DAY_MS) / 1000, UTC)
        for name, days in (("since", 21), ("until", 14))
    }
    filters, found = ["user_id", "tool", "caller", "type", "time"], {}
    async with Bridge(urls[0], api_key=API_KEY) as small, Bridge(urls[1], api_key=API_KEY) as large:
        for names in (c for n in range(6) for c in itertools.combinations(filters, n)):
            for values in VALUES.values():
                query = {name: values[name] for name in names if name != "time"}
                query |= week if "time" in names else {}
                spent = [], []
                for _ in range(_READS):
                    for bridge, its_times in zip((small, large), spent, strict=True):
                        began = time.perf_counter()
                        await bridge.audit(**query)
                        its_times.append(time.perf_counter() - began)
                found.setdefault(names, []).append(tuple(map(statistics.median, spent)))
    return found


def audit_pages(options):
    now_ms, summary = math.floor(time.time() * 1000), []
    for name in DATABASES:
        with Stage() as small, Stage() as large:
            urls = []
            for stage, size in zip((small, large), SIZES, strict=True):
                asyncio.run(_fill(url := _new_database(stage, name), size, now_ms))
                urls.append(stage.backend(audit_url=url).url)
            found = asyncio.run(_time_pages(urls, now_ms))
        rows = [
            [", ".join(names) or "none", *(f"{b * 1000:.1f} ms, {times(b / a)}" for a, b in pairs)]
            for names, pairs in found.items()
        ]
        title = f"A page from {name} at {SIZES[1]:,} records, and against {SIZES[0]:,}"
        print_table(title, ["Filters", *VALUES], rows)
        pairs = [pair for pairs in found.values() for pair in pairs]
        ratios, slowest = [b / a for a, b in pairs], max(b for _, b in pairs)
        figures = times(statistics.median(ratios)), times(max(ratios)), f"{slowest * 1000:.1f}"
        summary.append([name, *figures])
    print_table("Audit pages", ["", "Median ratio", "Worst (aim: 2)", "Slowest, ms"], summary)
