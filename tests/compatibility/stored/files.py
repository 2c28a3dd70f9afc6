"""Redis data and journals as text that reads well in a diff and loads into any server version."""

import contextlib
import re
import shutil
import sqlite3
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent


def write_yaml(path, value):
    path.write_text(yaml.safe_dump(value, allow_unicode=True, width=10**6), "utf-8")


def read_yaml(path):
    return yaml.safe_load(path.read_bytes())


def known_part(now, then):
    """`now`, less the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: known_part(now[name], then[name]) for name in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


def dump_redis(server):
    """Every key by its type. A TTL is what was left of it, so it starts again at each load."""
    keys = {}
    with server.new_client(decode_responses=True, encoding_errors="surrogateescape") as redis:
        for key in set(redis.scan_iter()):
            kind = redis.type(key)
            value, ttl = kind != "none" and _read(redis, kind, key), redis.pttl(key)
            if ttl != -2:  # else it has just expired
                keys[key] = {kind: _as_saved(value)} | ({"ttl_ms": max(ttl, 1)} if ttl >= 0 else {})
    return keys


def _as_saved(value):
    """What is not UTF-8, such as msgpack, becomes bytes again, which YAML has as `!!binary`."""
    if isinstance(value, dict):
        return {name: _as_saved(member) for name, member in value.items()}
    if isinstance(value, list):
        return list(map(_as_saved, value))
    if isinstance(value, str) and re.search("[\udc80-\udcff]", value):
        return value.encode(errors="surrogateescape")
    return value


def _read(redis, kind, key):
    return {
        "string": lambda: redis.get(key),
        "hash": lambda: redis.hgetall(key),
        "list": lambda: redis.lrange(key, 0, -1),
        "set": lambda: sorted(redis.smembers(key)),
        "zset": lambda: dict(redis.zrange(key, 0, -1, withscores=True)),
        "stream": lambda: _read_stream(redis, key),
    }[kind]()


def _read_stream(redis, key):
    groups = {
        group["name"]: {
            "last_delivered": group["last-delivered-id"],
            "pending": {
                entry["message_id"]: entry["consumer"]
                for entry in redis.xpending_range(key, group["name"], "-", "+", 10**6)
            },
        }
        for group in redis.xinfo_groups(key)
    }
    # Lists, because scripts may rely on the order of an entry's fields.
    entries = [[id, *map(list, fields.items())] for id, fields in redis.xrange(key)]
    last_id = redis.xinfo_stream(key)["last-generated-id"]
    return {"entries": entries, "groups": groups, "last_id": last_id}


def load_redis(server, keys):
    with server.client.pipeline() as redis:
        for key, stored in keys.items():
            match stored:
                case {"string": text}:
                    redis.set(key, text)
                case {"hash": fields}:
                    redis.hset(key, mapping=fields)
                case {"list": items}:
                    redis.rpush(key, *items)
                case {"set": members}:
                    redis.sadd(key, *members)
                case {"zset": scores}:
                    redis.zadd(key, scores)
                case _:
                    _load_stream(redis, key, **stored["stream"])
            if "ttl_ms" in stored:
                redis.pexpire(key, stored["ttl_ms"])
        redis.execute()


def _load_stream(redis, key, entries, groups, last_id):
    redis.xgroup_create(key, "to-make-the-stream", mkstream=True)
    redis.xgroup_destroy(key, "to-make-the-stream")
    for id, *fields in entries:
        redis.xadd(key, dict(fields), id)
    redis.execute_command("XSETID", key, last_id)
    for name, group in groups.items():
        redis.xgroup_create(key, name, group["last_delivered"])
        for id, consumer in group["pending"].items():
            redis.xclaim(key, name, consumer, 0, [id], force=True, justid=True)


def dump_sqlite(path):
    """The SQL that makes the database again, with its blobs of JSON left readable."""

    def readable(blob):
        text = bytes.fromhex(blob[1]).decode().replace("'", "''")
        return f"CAST('{text}' AS BLOB)"

    with contextlib.closing(sqlite3.connect(path)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        (mode,) = database.execute("PRAGMA journal_mode").fetchone()
        lines = [f"PRAGMA journal_mode = {mode};", f"PRAGMA user_version = {version};"]
        lines += database.iterdump()
    return re.sub(r"X'([0-9A-F]*)'", readable, "\n".join(lines) + "\n")


def load_sqlite(dump, path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text("utf-8"))


def segments_beside(path):
    """Since format 2 these hold the entries, and the database only says the format."""
    return sorted(path.parent.glob("*.jsonl"))


def load_journals(fixture, state_dir):
    """Each journal goes where its release had put it. Returns their paths."""
    paths = []
    for dump in (fixture / "state").rglob("*.sql"):
        path = state_dir / dump.relative_to(fixture / "state").with_suffix("")
        path.parent.mkdir(parents=True)
        load_sqlite(dump, path)
        for segment in segments_beside(dump):
            shutil.copy(segment, path.parent)
        paths.append(path)
    return paths
