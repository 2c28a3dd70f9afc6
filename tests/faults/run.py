"""One run: calls flow, faults strike, and the checker counts."""

import asyncio
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
import psutil

from tests.faults import recovery, trail
from tests.faults.checker import VIOLATIONS, find_violations
from tests.faults.faults import LINK_FAULTS, PROCESS_FAULTS, redis_faults
from tests.faults.neighbours import BYSTANDER, TROUBLEMAKER, Troublemaker, stand_by
from tests.faults.people import People
from tests.faults.plan import TIMEOUT
from tests.faults.records import (
    UNKNOWN,
    Accepted,
    Asked,
    Audited,
    Downloaded,
    Ended,
    Exited,
    Outage,
    Probe,
    Replied,
    Started,
    Streamed,
    Writer,
)
from tests.faults.stage import Stage
from tests.support.processes import PATIENCE
from tests.support.topologies import TOPOLOGIES, Managed
from toolbridge import Bridge, Refused
from toolbridge.protocol.events import DEAD_LETTERS_STREAM

DEPLOYMENTS = {**TOPOLOGIES, "managed": Managed}


@dataclass
class Report:
    calls: int = 0
    seconds: float = 0
    faults: Counter = field(default_factory=Counter)
    endings: Counter = field(default_factory=Counter)
    runs: Counter = field(default_factory=Counter)  # by install
    early_claims: int = 0
    largest_payloads: dict = field(default_factory=dict)
    streams: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    replies: Counter = field(default_factory=Counter)
    audit_records: int = 0
    misdeeds: int = 0
    bystander_calls: int = 0
    outage_seconds: int = 0
    searched_bytes: dict = field(default_factory=dict)
    unforced_exits: Counter = field(default_factory=Counter)
    recovery_seconds: dict = field(default_factory=dict)
    backend_mib: list = field(default_factory=list)  # the largest, at each tenth of the calls
    violations: dict = field(default_factory=dict)

    @property
    def broken(self):
        return {name: keys for name, keys in self.violations.items() if keys}

    def __str__(self):
        lines = [f"{self.calls} calls, {self.faults.total()} faults, {self.seconds:.0f} s"]
        for name, value in vars(self).items():
            if value and name not in ("calls", "seconds", "violations"):
                lines.append(f"{name}: {dict(value) if isinstance(value, dict) else value}")
        for name, keys in self.violations.items():
            lines.append(f"{len(keys):6} {VIOLATIONS[name]} {' '.join(keys[:3])}".rstrip())
        return "\n".join(lines)


async def run(
    folder,
    *,
    topology="single",
    calls=3000,
    seconds=None,
    faults=26,
    seed=1,
    failovers=False,
    time_recovery=False,
    backlog=0,
    only=None,
    audit="off",
    patience=PATIENCE,
    **stage_options,
):
    """At least `calls` calls, or as many as fit in `seconds`.

    The seed fixes the calls and the order of faults, but not the timing.
    `only` names the one kind of fault to use. `patience` is for the last calls to end.
    `audit` is the trail's database, whose faults come on top of `faults`.
    """
    report, started_at = Report(), time.monotonic()
    tracks = [PROCESS_FAULTS, LINK_FAULTS, redis_faults(topology, failovers=failovers)]
    options = {"failure_ms": 2500} if failovers else {}
    with (
        DEPLOYMENTS[topology](Path(folder) / "redis", durable=True, **options) as redis,
        trail.open_database(audit, folder) as (audit_url, database_faults),
    ):
        tracks = _shares_of(faults, tracks, database_faults, only)
        async with (
            Stage(
                folder, redis, seed=seed, audit_url=audit_url, **stage_options
            ).running() as stage,
            aiohttp.ClientSession() as http,
            asyncio.TaskGroup() as company,
        ):
            await recovery.until_flowing(stage, time.time())
            if time_recovery:
                report.recovery_seconds = {
                    "backend": await recovery.after_each_backends_death(stage, backlog),
                    "redis": await recovery.after_redis_returns(stage),
                }
            honest, dishonest = [
                await stage.backends[0].token(user, "phone", ttl=86400)
                for user in (BYSTANDER, TROUBLEMAKER)
            ]
            people, troublemaker = People(stage, http), Troublemaker(stage, http, dishonest)
            others = people.keep_writing(), troublemaker.keep_at_it(), stand_by(stage, http, honest)
            others = [company.create_task(work) for work in others]

            await _strike_all(stage, tracks, faults, calls, seconds, report)
            await troublemaker.has_acted.wait()
            await stage.until_probed()
            # A lost call never ends, so there is no use in waiting long past its deadline.
            patience = TIMEOUT + 3 if failovers else patience
            await stage.finish_calls(patience)
            await asyncio.wait_for(asyncio.gather(*others), PATIENCE)
            await people.read_replies(patience)
            report.misdeeds = troublemaker.acts.total()
            await _judge(stage, report, has_trail=audit != "off")
    report.seconds = time.monotonic() - started_at
    return report


def _shares_of(faults, tracks, database_faults, only):
    """Each track, with how many faults it gets."""
    if only:
        return [({only: t[only]}, faults) for t in (*tracks, database_faults) if only in t]
    kinds = sum(map(len, tracks))
    return [(t, -(-faults * len(t) // kinds)) for t in (*tracks, database_faults) if t]


async def _strike_all(stage, tracks, faults, calls, seconds, report):
    """A fault of a process, of a link, of Redis and of the database may overlap."""
    started_at = time.monotonic()

    async def until_done(share):
        if seconds:
            await asyncio.sleep(started_at + seconds * share - time.monotonic())
        else:
            await stage.until_accepted(int(calls * share))

    async with asyncio.TaskGroup() as tasks:
        for number, (track, count) in enumerate(tracks):
            dice = random.Random(f"{stage.seed}.{number}")
            tasks.create_task(_strike(stage, track, count, until_done, dice, report))
        for tenth in range(1, 11):
            await until_done(tenth / 10)
            if not faults:
                report.backend_mib.append(max(map(_mib_of, stage.backends)))


async def _strike(stage, track, count, until_done, dice, report):
    """Spreads `count` faults over the run, with every kind used before any is repeated."""
    names = []
    for number in range(count):
        await asyncio.gather(
            until_done(number / count), stage.until_accepted(stage.accepted() + 30)
        )
        names = names or dice.sample(sorted(track), len(track))
        report.faults[name := names.pop()] += 1
        with (stage.folder / "faults.txt").open("a") as diary:
            print(f"{time.time():.3f} {name}", file=diary)
        await track[name](stage, dice)


def _mib_of(process):
    return round(psutil.Process(process.popen.pid).memory_info().rss / 2**20, 1)


async def _judge(stage, report, has_trail):
    by_kind = stage.records.by_kind
    stage.records.catch_up()
    starts = [start for own in by_kind[Started].values() for start in own]
    report.calls, report.runs = len(by_kind[Accepted]), Counter(each.install for each in starts)
    report.early_claims, report.bystander_calls = stage.early_claims, len(by_kind[Probe])
    report.largest_payloads = {
        "arguments": max(start.padding for start in starts),
        "output": max(first.padding for first, *_ in by_kind[Ended].values()),
    }
    streams = [first for first, *_ in by_kind[Streamed].values()]
    report.streams = {
        "read": len(streams),
        "chunks": sum(stream.count for stream in streams),
        "of a later attempt": sum(stream.attempt > 1 for stream in streams),
    }
    with_files = [key for key, (first, *_) in by_kind[Downloaded].items() if first.digests]
    sizes = [by_kind[Asked][key][0].file_bytes for key in with_files]
    report.files = {"round trips": len(sizes), "bytes each way": sum(sizes)}
    report.replies = Counter(first.status for first, *_ in by_kind[Replied].values())
    report.outage_seconds = round(sum(o.end - o.start for o in by_kind[Outage].get("everyone", [])))
    report.endings = Counter(first.code or first.state for first, *_ in by_kind[Ended].values())
    report.unforced_exits = Counter({name: len(own) for name, own in by_kind[Exited].items()})
    await _read_every_call_again(stage)
    if has_trail:
        await trail.read_trail(stage, PATIENCE)
    stage.records.catch_up()
    report.audit_records = sum(map(len, by_kind[Audited].values()))

    letters = stage.redis.primary_of(DEAD_LETTERS_STREAM).client.xrange(DEAD_LETTERS_STREAM)
    for _, letter in letters:  # an invocation that was refused has had its answer, but no call
        if key := letter.get(b"key", b"").decode():
            by_kind[Ended].setdefault(key, []).append(Ended(key, UNKNOWN))
    texts = {
        "feed": (stage.folder / "feed.txt").read_bytes(),
        "logs": b"".join(log.read_bytes() for log in stage.folder.glob("*.log")),
        "dead letters": repr(letters).encode(),
    }
    report.searched_bytes = {name: len(text) for name, text in texts.items()}
    report.violations = find_violations(by_kind, texts, has_trail=has_trail)


async def _read_every_call_again(stage):
    """A second witness of each ending, after all the faults."""
    by_kind, records = stage.records.by_kind, Writer(stage.folder, "afterwards")
    seen = [
        record for kind in (Accepted, Ended) for own in by_kind[kind].values() for record in own
    ]
    unread = {(record.key, record.id) for record in seen if record.id}

    async def read_some():
        while unread:
            key, call_id = unread.pop()
            try:
                call = await bridge.get(call_id)
            except Refused as refusal:
                assert refusal.code == "unknown_call", refusal
                records.write(Ended(key, UNKNOWN))
            else:
                # One that is open again, after its caller saw it end, counts as another ending.
                if call.is_final or key in by_kind[Ended]:
                    records.write(Ended.of(key, call))

    async with Bridge(stage.redis.url) as bridge:
        await asyncio.gather(*(read_some() for _ in range(256)))
