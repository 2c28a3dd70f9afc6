"""Real worker processes, killed, suspended, drained and run side by side."""

import asyncio
import contextlib
import os
import pty
import signal
import subprocess

import pytest

from tests.support.waiting import eventually
from tests.worker.support import WorkerProcess, final, journal_entries, options_for


class Machine:
    """Worker processes of one install, and what their tools have started."""

    def __init__(self, folder, backend, user, stack):
        self.folder, self._backend, self._user, self._stack = folder, backend, user, stack

    async def start(self, link, through=None, **more):
        options = await options_for(self._backend, link, self._user, through=through)
        process = self._stack.enter_context(WorkerProcess(self.folder, options | more))
        await process.logs("connected")
        return process

    def starts(self, key=None):
        path = self.folder / "starts"
        noted = [line.split() for line in path.read_text().splitlines()] if path.exists() else []
        return [int(pid) for started, pid in noted if key in (None, started)]

    def journal(self):
        return journal_entries(self.folder / "state")

    async def begin(self, bridge, tool, key):
        call = await bridge.submit(tool, {"key": key}, user_id=self._user)
        await eventually(lambda: self.starts(key))
        return call

    def release(self, *keys):
        for key in keys:
            (self.folder / f"release-{key}").touch()


@pytest.fixture
def machine(tmp_path, backend, user):
    with contextlib.ExitStack() as stack:
        yield Machine(tmp_path, backend, user, stack)


async def test_a_restart_resends_interrupts_or_reruns_what_a_killed_worker_held(
    machine, link, wire, bridge
):
    killed = await machine.start(link, through=wire)
    done = await machine.begin(bridge, "once", "done")
    done_idempotent = await machine.begin(bridge, "again", "done-idempotent")
    cut_short = await machine.begin(bridge, "once", "cut-short")
    repeatable = await machine.begin(bridge, "again", "repeatable")
    wire.cut()
    machine.release("done", "done-idempotent")
    await eventually(lambda: sum(bool(entry.result) for entry in machine.journal()) == 2)
    killed.kill()

    machine.release("cut-short", "repeatable")
    restarted = await machine.start(link)
    for call in (done, done_idempotent):
        assert (await final(bridge, call)).output == {"pid": killed.popen.pid, "attempt": 1}
    cut_short = await final(bridge, cut_short)
    assert (cut_short.error.code, cut_short.may_have_run) == ("interrupted", True)
    assert (await final(bridge, repeatable)).output == {"pid": restarted.popen.pid, "attempt": 2}
    assert len(machine.starts()) == 5


@pytest.mark.parametrize("link", ["websocket", "redis"])
async def test_a_call_whose_claim_never_arrived_is_run_after_a_restart(
    machine, link, wire, bridge, user
):
    killed = await machine.start(link, through=wire, concurrency=1)
    await machine.begin(bridge, "once", "first")
    offers = []
    wire.on_reply = offers.append
    waiting = await bridge.submit("once", {"key": "waiting"}, user_id=user)
    await eventually(lambda: waiting.id.encode() in b"".join(offers))
    wire.cut()
    machine.release("first", "waiting")
    await eventually(lambda: sum(not entry.started for entry in machine.journal()) == 1)
    killed.kill()

    restarted = await machine.start(link)
    assert (await final(bridge, waiting)).output == {"pid": restarted.popen.pid, "attempt": 1}


async def test_a_sibling_takes_over_from_the_dead_and_never_from_the_living(machine, link, bridge):
    first = await machine.start(link, concurrency=1)
    kept = await machine.begin(bridge, "once", "kept")
    first.signal(signal.SIGSTOP)
    doomed = await machine.start(link, concurrency=1)
    lost = await machine.begin(bridge, "once", "lost")
    await machine.start(link)

    doomed.kill()
    assert (await final(bridge, lost)).error.code == "interrupted"
    first.signal(signal.SIGCONT)
    machine.release("kept")
    assert (await final(bridge, kept)).output["pid"] == first.popen.pid


async def test_processes_share_an_installs_calls_and_run_each_once(machine, link, bridge, user):
    # Two share a journal. The third has its own, as on another machine, so only Redis parts them.
    workers = await asyncio.gather(
        machine.start(link, concurrency=2),
        machine.start(link, concurrency=2),
        machine.start(link, concurrency=2, state_dir=str(machine.folder / "elsewhere")),
    )
    keys = [f"k{n}" for n in range(60)]
    calls = [await bridge.submit("once", {"key": key}, user_id=user) for key in keys]
    await eventually(lambda: len(machine.starts()) == 6)
    assert sorted(machine.starts()) == sorted([worker.popen.pid for worker in workers] * 2)

    machine.release(*keys)
    for key, call in zip(keys, calls, strict=True):
        assert [(await final(bridge, call)).output["pid"]] == machine.starts(key)


async def test_sigterm_finishes_running_calls_and_claims_no_more(machine, link, bridge, user):
    worker = await machine.start(link)
    running = await machine.begin(bridge, "once", "running")
    worker.signal(signal.SIGTERM)
    await worker.logs("draining")
    later = await bridge.submit("once", {"key": "later"}, user_id=user, install_id="laptop")

    machine.release("running", "later")
    assert (await final(bridge, running)).state == "completed"
    assert await asyncio.to_thread(worker.popen.wait, 30) == 0
    assert (await bridge.get(later.id)).state == "queued"


async def test_a_tool_that_hangs_does_not_hold_up_the_exit(machine, bridge):
    worker = await machine.start("websocket", drain_timeout=0.1)
    hung = await machine.begin(bridge, "once", "hung")
    assert await asyncio.to_thread(worker.stop) == 0
    assert (await final(bridge, hung)).error.code == "interrupted"


async def test_an_idempotent_call_moves_on_from_a_suspended_worker(machine, bridge):
    suspended = await machine.start("redis")  # on a socket, an early claim might cost no attempt
    call = await machine.begin(bridge, "brief_lease", "moved")
    suspended.signal(signal.SIGSTOP)
    machine.release("moved")
    sibling = await machine.start("websocket")
    assert (await final(bridge, call)).output == {"pid": sibling.popen.pid, "attempt": 2}

    suspended.signal(signal.SIGCONT)
    assert await asyncio.to_thread(suspended.stop) == 0
    assert (await bridge.get(call.id)).output["pid"] == sibling.popen.pid


async def test_without_a_terminal_consent_is_denied_with_the_reason(machine, bridge, user):
    await machine.start("websocket")
    call = await bridge.call("private", user_id=user)
    assert (call.state, call.may_have_run) == ("denied", False)
    assert "not running in a terminal" in call.error.message


async def test_the_terminal_asks_and_takes_only_answers_typed_at_the_prompt(
    tmp_path, backend, bridge, user
):
    worker = WorkerProcess(tmp_path, await options_for(backend, "websocket", user))
    keyboard, terminal = pty.openpty()
    with worker.log.open("wb") as log:
        worker.popen = subprocess.Popen(worker.command, stdin=terminal, stdout=log, stderr=log)

    async def ask(answer, **arguments):
        asked = worker.output.count("Allow?")
        call = await bridge.submit("private", arguments, user_id=user)
        await eventually(lambda: worker.output.count("Allow?") > asked)
        os.write(keyboard, answer)
        return call

    try:
        await worker.logs("connected")
        os.write(keyboard, b"y\n")  # before any question
        assert (await final(bridge, await ask(b"n\n", text="\x9b2J\u202e"))).state == "denied"
        assert "Read your notes?" in worker.output
        assert r"\x9b2J\u202e" in worker.output

        await bridge.cancel((await ask(b"y")).id)  # typed, but not entered
        await worker.logs("no longer needs an answer")
        assert (await final(bridge, await ask(b"\n"))).state == "denied"

        assert (await final(bridge, await ask(b"A\n"))).output == "read"
        assert (await bridge.call("private", user_id=user)).output == "read"
    finally:
        worker.kill()
        os.close(keyboard)
        os.close(terminal)
