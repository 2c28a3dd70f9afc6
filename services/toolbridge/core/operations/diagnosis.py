"""The deployment check: what is wrong with Redis, the secrets or the backends, and the fix."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping

from toolbridge.core.hub import Hub, open_hub
from toolbridge.ledger.audit import buffer as audit_buffer
from toolbridge.ledger.audit.buffer import Backlog
from toolbridge.ledger.bus import streams
from toolbridge.ledger.bus.streams import StreamStatus
from toolbridge.ledger.feed import changes
from toolbridge.ledger.redis import servers
from toolbridge.ledger.redis.format import AwaitingMigration
from toolbridge.ledger.redis.servers import Server
from toolbridge.ledger.turns import turns
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.limits import DAY
from toolbridge.protocol.operations import Finding
from toolbridge.runtime.log import log

MIN_SECRET_CHARS = 32
# A healthy backend is milliseconds behind, and one that takes over from a dead one a few seconds.
STUCK_SECONDS = 15.0
_NEARLY_FULL = 0.9
_MAKE_SECRET = "Set it to the output of `openssl rand -hex 32`, alike on every backend."
_WHICH_REDIS = "The URL is that of --redis-url or TOOLBRIDGE_REDIS_URL."
_GIVE_AUDIT_URL = "The backend that started last has no --audit-url. Give it one."
_RESTART = "Start `toolbridge serve` on this Redis. If one runs, read its log and restart it."


async def diagnose(redis_url: str, secrets: Mapping[str, str | None]) -> list[Finding]:
    """`secrets` maps each setting's name to its value. A Redis that is down is a finding too."""
    findings = list(_check_secrets(secrets))
    try:
        for server in await servers.primaries_at(redis_url):
            findings += check_server(server)
        async with open_hub(redis_url) as hub:
            statuses = await streams.event_streams(hub.store, hub.policy.event_streams)
            findings += map(_check_consumer, statuses)
            findings.append(_check_relay(await changes.relay_delay(hub.store)))
            findings.append(_check_agents(await turns.turn_delays(hub.store)))
            is_kept = bool(hub.policy.audit_buffer_bytes)
            findings += _check_audit(is_kept, await audit_buffer.backlog(hub.store))
            findings += _check_releases(await servers.count_old_processes(hub.store))
    except AwaitingMigration as due:
        fix = "See Upgrade from the first release in docs/operations.md."
        findings.append(Finding("redis", "problem", due.message, fix))
    except Refused as refusal:
        findings.append(Finding("redis", "problem", refusal.message, _WHICH_REDIS))
    except SetupError as error:
        findings.append(Finding("redis", "problem", str(error), _WHICH_REDIS))
    return findings


async def warn_at_start(redis_url: str) -> None:
    """Log the settings of Redis under which the promises do not hold."""
    with contextlib.suppress(SetupError):  # connecting reports a bad URL, a moment later
        _warn_of(await servers.primaries_at(redis_url))


async def warn_about_redis(hub: Hub) -> None:
    """As `warn_at_start`, for a process that is connected already."""
    with contextlib.suppress(Refused):
        _warn_of(await servers.primaries(hub.store))


def _warn_of(primaries: Iterable[Server]) -> None:
    for server in primaries:
        for finding in check_server(server):
            if finding.status != "ok":
                log.warning(f"redis_{finding.check}", problem=finding.message, fix=finding.fix)


def check_server(server: Server) -> list[Finding]:
    checks = (_check_version, _check_eviction, _check_persistence, _check_memory)
    return [check(server, f"Redis at {server.name}") for check in checks]


def _check_releases(old_processes: int) -> Iterator[Finding]:
    """Look for processes of the first release.

    One that was cut off during the migration can come back, and write in its old format.
    """
    if old_processes:
        message = f"Processes of the first release are connected to Redis: {old_processes}."
        fix = "Upgrade those that use this database. They damage the records that they write."
        yield Finding("releases", "warning", message, fix)


def _check_version(server: Server, redis: str) -> Finding:
    message = f"{redis} is version {server.version}."
    if int(server.version.partition(".")[0]) < 7:
        return Finding("version", "problem", message, "Upgrade to Redis 7.0 or later, or Valkey.")
    return Finding("version", "ok", message)


def _check_eviction(server: Server, redis: str) -> Finding:
    if server.eviction_policy == "noeviction":
        return Finding("eviction", "ok", f"{redis} evicts nothing.")
    return Finding(
        "eviction",
        "problem",
        f"{redis} has the eviction policy {server.eviction_policy}. When its memory is full it "
        "drops keys, so a call can be lost or run twice.",
        "Set `maxmemory-policy noeviction` in redis.conf.",
    )


def _check_persistence(server: Server, redis: str) -> Finding:
    if not server.append_only:
        return Finding(
            "persistence",
            "problem",
            f"{redis} has no append-only file, so a restart loses calls, grants and revocations.",
            "Run `CONFIG SET appendonly yes`, then set `appendonly yes` in redis.conf. "
            "ElastiCache has no such file: see Hosted and compatible servers in docs/promises.md.",
        )
    if server.last_write_failed:
        message = f"{redis} cannot write its append-only file."
        return Finding("persistence", "problem", message, "Free space on its disk; see its log.")
    return Finding("persistence", "ok", f"{redis} keeps an append-only file.")


def _check_memory(server: Server, redis: str) -> Finding:
    used = f"{redis} uses {server.used_bytes >> 20} MiB"
    if not server.max_bytes:
        return Finding("memory", "ok", f"{used}, and has no limit.")
    message = f"{used} of {server.max_bytes >> 20} MiB."
    if server.used_bytes < _NEARLY_FULL * server.max_bytes:
        return Finding("memory", "ok", message)
    return Finding(
        "memory",
        "problem" if server.used_bytes >= server.max_bytes else "warning",
        f"{message} At the limit, new calls are refused.",
        "Raise `maxmemory`, or lower TOOLBRIDGE_CALL_RETENTION.",
    )


def _check_secrets(secrets: Mapping[str, str | None]) -> Iterator[Finding]:
    for name, value in secrets.items():
        twin = next((other for other in secrets if other != name and secrets[other] == value), None)
        if not value:
            problem = "is not set"
        elif len(value) < MIN_SECRET_CHARS:
            problem = f"has {len(value)} characters, and needs {MIN_SECRET_CHARS}"
        elif len(set(value)) < 8:
            problem = "repeats a few characters, so it can be guessed"
        elif twin:
            problem = f"is the same as {twin}"
        else:
            yield Finding("secrets", "ok", f"{name} is set.")
            continue
        yield Finding("secrets", "problem", f"{name} {problem}.", _MAKE_SECRET)


def _check_consumer(status: StreamStatus) -> Finding:
    waiting = f"{status.lag} entries wait, the oldest for {status.oldest_age:.0f} s"
    if not status.is_read:
        message = f"No backend is reading {status.stream}" + (
            f": {waiting}." if status.lag else "."
        )
        return Finding("consumer", "problem", message, _RESTART)
    if status.oldest_age > STUCK_SECONDS:
        return Finding(
            "consumer",
            "problem",
            f"The consumer of {status.stream} is stuck or too slow: {waiting}.",
            "Read the backends' logs and restart them. If it is only slow, raise --event-streams.",
        )
    return Finding("consumer", "ok", f"A backend is reading {status.stream}.")


def _check_relay(delay: float) -> Finding:
    if delay > STUCK_SECONDS:
        message = f"Changes of calls have waited {delay:.0f} s to reach the feed and the outcomes."
        return Finding("relay", "problem", message, _RESTART)
    return Finding("relay", "ok", "The feed is up to date.")


def _check_audit(is_kept: bool, backlog: Backlog) -> Iterator[Finding]:
    if backlog.lost_ago is not None and backlog.lost_ago < DAY:
        message = f"The audit trail lost records in the last day, and {backlog.lost} in all."
        fix = "The backends' logs say why, under `audit_records_lost`."
        yield Finding("audit", "warning", message, fix)
    if backlog.age > STUCK_SECONDS:
        message = (
            f"The audit database is {backlog.age:.0f} s behind. Records waiting: "
            f"{backlog.records}. Erasures waiting: {backlog.erasures}."
        )
        fix = "See that it is up. The backends' logs say more, under `audit_paused`."
        yield Finding("audit", "problem", message, fix if is_kept else _GIVE_AUDIT_URL)
    elif is_kept:
        yield Finding("audit", "ok", "The audit trail is up to date.")


def _check_agents(delays: dict[str, float]) -> Finding:
    agent, delay = max(delays.items(), key=lambda each: each[1])
    if delay > STUCK_SECONDS:
        return Finding(
            "agents",
            "warning",
            f"A person's message has waited {delay:.0f} s for the agent {agent!r}.",
            "Start `toolbridge agent` with that --name, or more of them. "
            "Ignore this if your agents take no turns.",
        )
    return Finding("agents", "ok", "No turn is waiting for an agent.")
