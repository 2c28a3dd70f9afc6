"""A consent callback that runs a program, such as a desktop dialog."""

import asyncio
import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
from typing import cast, get_args

import msgspec
from msgspec import Raw

from toolbridge.protocol.calls import Call
from toolbridge.protocol.consent_text import describe_consent
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.payloads import encode
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import first_of
from toolbridge.worker.consent import FAILED_TO_ASK, OneAtATime
from toolbridge.worker.results import Denied

_MAX_ANSWER_BYTES = 1024
# What it printed can arrive after its exit, and a daemon that it started can keep the pipe open.
_OUTPUT_SECONDS = 1.0
_read_fields = msgspec.json.Decoder(dict[str, Raw]).decode


class ConsentCommand:
    """Runs `command` for one call at a time. It is split as a shell would, but no shell runs it.

    It reads the call as JSON, with the text to show under `prompt`, and prints `allow_once`,
    `allow_always` or `deny`. Anything else denies, and so does a failure.
    """

    def __init__(self, command: str) -> None:
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise SetupError(f"The consent command cannot be read: {error}.") from None
        if not words:
            raise SetupError("The consent command is empty.")
        if not (program := shutil.which(os.path.expanduser(words[0]))):
            raise SetupError(
                f"The consent command's program {words[0]!r} was not found, or is not executable."
            )
        self._words = [os.path.abspath(program), *words[1:]]
        self._prompts = OneAtATime()

    async def __call__(self, call: Call) -> Decision:
        return await self._prompts.ask(lambda: self._ask(call))

    async def _ask(self, call: Call) -> Decision:
        question = encode({**_read_fields(encode(call)), "prompt": describe_consent(call)})
        try:
            status, output = await _run(self._words, question + b"\n")
        except OSError as error:
            problem = f"it cannot be started: {error}"
        else:
            answer = output.decode(errors="replace").strip()
            if answer == "deny" or (status == 0 and answer in get_args(Decision)):
                return cast(Decision, answer)
            problem = f"it printed {answer[:80]!r} and exited with status {status}"
        log.error("denied: the consent command failed", call_id=call.id, cause=problem)
        raise Denied(FAILED_TO_ASK)


class _Output(asyncio.SubprocessProtocol):
    """Tells a process's exit from the end of its output, which `Process.wait` does not."""

    def __init__(self) -> None:
        loop = asyncio.get_running_loop()
        self.data = b""
        self.exited: asyncio.Future[None] = loop.create_future()
        self.ended: asyncio.Future[None] = loop.create_future()
        self.overflowed: asyncio.Future[None] = loop.create_future()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if not self.overflowed.done():
            self.data += data
            if len(self.data) > _MAX_ANSWER_BYTES:
                self.overflowed.set_result(None)

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == 1:
            self.ended.set_result(None)

    def process_exited(self) -> None:
        self.exited.set_result(None)


async def _run(words: list[str], question: bytes) -> tuple[int | None, bytes]:
    """The program's exit status and output. Nothing that it started outlives this."""
    start = asyncio.get_running_loop().subprocess_exec(
        _Output,
        *words,
        stderr=None,
        env={n: value for n, value in os.environ.items() if not n.startswith("TOOLBRIDGE_")},
        start_new_session=True,
    )
    starting = asyncio.create_task(start)
    try:
        # If its start were cancelled, asyncio would kill the program but wait for its children.
        process, output = await asyncio.shield(starting)
        stdin = cast(asyncio.WriteTransport, process.get_pipe_transport(0))
        if not stdin.is_closing():  # it need not read the question
            stdin.write(question)
            stdin.write_eof()
        await first_of(output.exited, output.overflowed)
    finally:
        process, output = await starting
        _kill_with_children(process.get_pid())
        try:
            await asyncio.wait([output.exited, output.ended], timeout=_OUTPUT_SECONDS)
        finally:
            process.close()
    return process.get_returncode(), output.data


def _kill_with_children(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):  # all have gone
            os.killpg(pid, signal.SIGKILL)
