"""Child processes for checks that may be slow. Nothing can interrupt one within this process."""

import asyncio
import atexit
import contextlib
import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from weakref import WeakValueDictionary

from jsonschema_rs import Validator

from toolbridge.core.tools.validation import Purpose, Verdict, examine
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import MIB
from toolbridge.protocol.payloads import to_value
from toolbridge.protocol.schema_compiler import compile_schema

_PROCESSES = 4
_CPU_SECONDS = 1.0  # and as much again for each MiB of the value
_MAX_MEMORY_BYTES = 1024 * MIB
_WAIT_FOR_TURN_SECONDS = 10.0
_GIVE_UP_SECONDS = 60.0  # by the wall clock, where CPU time cannot be limited

_TOO_COSTLY = Verdict(
    "checking it takes too long. Simplify the schema's patterns, unions and references"
)

# A schema, and the value to check against it. Without a value the schema itself is checked.
_Job = tuple[bytes, bytes | None, Purpose]

_threads = ThreadPoolExecutor(_PROCESSES, "toolbridge-check")  # each waits for one process
_idle: list[subprocess.Popen[bytes]] = []
_turns: WeakValueDictionary[tuple[object, str], asyncio.Lock] = WeakValueDictionary()


async def take_turn(user_id: str) -> asyncio.Lock:
    """A user has one check at a time. The caller releases the lock."""
    turn = _turns.setdefault((asyncio.get_running_loop(), user_id), asyncio.Lock())
    try:
        async with asyncio.timeout(_WAIT_FOR_TURN_SECONDS):
            await turn.acquire()
    except TimeoutError:
        message = "Too many of this user's values are waiting for a slow schema's check."
        raise Refused("rate_limited", message) from None
    return turn


async def check_apart(
    user_id: str, schema: bytes, payload: bytes | None, purpose: Purpose
) -> Verdict:
    turn = await take_turn(user_id)
    job = schema, payload, purpose
    running = asyncio.get_running_loop().run_in_executor(_threads, _run, job)
    running.add_done_callback(lambda _: turn.release())  # not before, even if the caller leaves
    return await asyncio.shield(running)


def _run(job: _Job) -> Verdict:
    process = _take_process()
    assert process.stdin and process.stdout
    try:
        pickle.dump(job, process.stdin)
        process.stdin.flush()
        verdict = Verdict(*pickle.load(process.stdout))
    except (OSError, EOFError, pickle.UnpicklingError):
        if (status := _close(process)) >= 0:
            raise RuntimeError(f"The process that checks schemas exited with {status}") from None
        return _TOO_COSTLY
    _idle.append(process)
    return verdict


def _take_process() -> subprocess.Popen[bytes]:
    with contextlib.suppress(IndexError):
        while (process := _idle.pop()).poll() is not None:
            _close(process)
        return process
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # it ends when its input does, and not on Ctrl-C
    )


def _close(process: subprocess.Popen[bytes]) -> int:
    with contextlib.suppress(OSError), process:
        pass
    return process.wait()


@atexit.register
def _close_idle() -> None:
    while _idle:
        _idle[-1].kill()  # a fork of this process may hold its input open
        _close(_idle.pop())


def _serve() -> None:
    """The child's side. A job that passes its time or memory ends the process with a signal."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError):  # the system's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
    while True:
        schema, payload, purpose = pickle.load(sys.stdin.buffer)
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS * (1 + len(payload or b"") / MIB))
        faulthandler.dump_traceback_later(_GIVE_UP_SECONDS, exit=True)
        verdict = _verdict_on(schema, payload, purpose)
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(tuple(verdict), sys.stdout.buffer)
        sys.stdout.buffer.flush()
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, 0)


def _verdict_on(schema: bytes, payload: bytes | None, purpose: Purpose) -> Verdict:
    try:
        validator = _compiled(schema)
        return Verdict() if payload is None else examine(validator, payload, purpose)
    except ValueError as error:
        return Verdict(str(error))
    except Refused as refusal:
        return Verdict(refusal.message)
    except MemoryError:
        os.abort()


@lru_cache(maxsize=64)
def _compiled(schema: bytes) -> Validator:
    return compile_schema(to_value(schema))


if __name__ == "__main__":
    _serve()
