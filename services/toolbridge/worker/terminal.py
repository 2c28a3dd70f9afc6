"""A consent callback that asks in the terminal."""

import asyncio
import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator

from toolbridge.protocol.calls import Call
from toolbridge.protocol.consent_text import ConsentText, describe_consent
from toolbridge.protocol.frames import Decision
from toolbridge.worker.consent import NOBODY_TO_ASK, OneAtATime
from toolbridge.worker.results import Denied

_ANSWERS: dict[str, Decision] = {
    **dict.fromkeys(("y", "yes"), "allow_once"),
    **dict.fromkeys(("a", "always"), "allow_always"),
    **dict.fromkeys(("n", "no", ""), "deny"),
}


class TerminalPrompter:
    """Asks about one call at a time on standard error. Without a terminal it denies."""

    def __init__(self) -> None:
        self._prompts = OneAtATime()
        self._reader: threading.Thread | None = None
        self._line: asyncio.Future[str] | None = None
        self._input_ended = False
        self._open_prompt = ""

    async def __call__(self, call: Call) -> Decision:
        if not has_terminal():
            raise Denied(f"{NOBODY_TO_ASK} Its worker is not running in a terminal.")
        return await self._prompts.ask(lambda: self._ask(call))

    async def _ask(self, call: Call) -> Decision:
        text, in_full = describe_consent(call), describe_consent(call, in_full=True)
        choices = ["[y]es, once", *["[a]lways"] * bool(text.always), "[N]o"]
        choices += ["[v]iew in full"] * (text != in_full)
        _show(text)
        try:
            while True:
                typed = (await self._read_line(f"Allow? {' / '.join(choices)}: ")).strip().lower()
                decision = _ANSWERS.get(typed)
                if decision and (text.always or decision != "allow_always"):
                    return decision
                if typed in ("v", "view"):
                    _show(in_full)
        except asyncio.CancelledError:
            _say("\nThis request no longer needs an answer.\n")
            raise

    async def _read_line(self, prompt: str) -> str:
        _discard_typed_input()
        self._line = asyncio.get_running_loop().create_future()
        if not (self._reader and self._reader.is_alive()):
            self._reader = threading.Thread(target=self._read_lines, daemon=True)
            self._reader.start()
        _say(prompt)
        self._open_prompt = prompt
        try:
            if self._input_ended or not (line := await self._line):
                raise Denied(f"{NOBODY_TO_ASK} Its terminal cannot be read.")
        finally:
            self._open_prompt = ""
        return line

    @contextlib.contextmanager
    def _making_room(self) -> Iterator[None]:
        """Clear the open question while a line is printed, and then ask it again."""
        prompt = self._open_prompt
        _say("\r\x1b[K" if prompt else "")
        yield
        _say(prompt)

    def _read_lines(self) -> None:
        """A terminal gives one line per read. A line that no prompt waits for is dropped."""
        if sys.platform != "win32":  # in the background the read then fails, and stops no process
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
        typed = "\n"
        while typed and not self._input_ended:
            try:
                typed = os.read(sys.stdin.fileno(), 4096).decode(errors="replace")
                self._input_ended = not typed
            except OSError:
                typed = ""
            if line := self._line:
                with contextlib.suppress(RuntimeError):  # the loop has closed
                    line.get_loop().call_soon_threadsafe(_fill, line, typed)


def has_terminal() -> bool:
    """Whether there is a terminal to ask in.

    False while the process is a shell's background job.
    """
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    with contextlib.suppress(OSError):  # a terminal that does not control this process has no jobs
        return sys.platform == "win32" or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return True


def _fill(line: asyncio.Future[str], typed: str) -> None:
    if not line.done():
        line.set_result(typed)


def _discard_typed_input() -> None:
    if sys.platform != "win32":
        import termios

        with contextlib.suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _show(text: ConsentText) -> None:
    _say("\n".join(["", text.question, *filter(None, [text.always]), ""]))


def _say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
