"""A consent callback that asks in the terminal."""

import asyncio
import contextlib
import json
import os
import sys
import threading
import time

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Decision
from toolbridge.worker.consent import NOBODY_TO_ASK
from toolbridge.worker.results import Denied

_ANSWERS: dict[str, Decision] = {
    **dict.fromkeys(("y", "yes"), "allow_once"),
    **dict.fromkeys(("a", "always"), "allow_always"),
    **dict.fromkeys(("n", "no", ""), "deny"),
}
_SHOWN_CHARS = 2000
# After a prompt closes by itself, an answer that was on its way must not land on the next one.
_PAUSE_AFTER_CLOSING = 1.0


class TerminalPrompter:
    """Asks about one call at a time on standard error. Without a terminal it denies."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._reader: threading.Thread | None = None
        self._line: asyncio.Future[str] | None = None
        self._quiet_until = 0.0
        self._input_ended = False

    async def __call__(self, call: Call) -> Decision:
        if not (sys.stdin and sys.stdin.isatty()):
            raise Denied(f"{NOBODY_TO_ASK} Its worker is not running in a terminal.")
        async with self._turn:
            await asyncio.sleep(self._quiet_until - time.monotonic())
            _say(_question(call))
            try:
                while True:
                    line = await self._read_line("Allow? [y]es, once / [a]lways / [N]o: ")
                    if decision := _ANSWERS.get(line.strip().lower()):
                        return decision
            except asyncio.CancelledError:
                _say("\nThis request no longer needs an answer.\n")
                self._quiet_until = time.monotonic() + _PAUSE_AFTER_CLOSING
                raise

    async def _read_line(self, prompt: str) -> str:
        _discard_typed_input()
        self._line = asyncio.get_running_loop().create_future()
        if not self._reader:
            self._reader = threading.Thread(target=self._read_lines, daemon=True)
            self._reader.start()
        _say(prompt)
        if self._input_ended or not (line := await self._line):
            raise Denied(f"{NOBODY_TO_ASK} Its terminal's input was closed.")
        return line

    def _read_lines(self) -> None:
        """A terminal gives one line per read. A line that no prompt waits for is dropped."""
        while not self._input_ended:
            try:
                typed = os.read(sys.stdin.fileno(), 4096).decode(errors="replace")
            except OSError:
                typed = ""
            self._input_ended = not typed
            if line := self._line:
                with contextlib.suppress(RuntimeError):  # the loop has closed
                    line.get_loop().call_soon_threadsafe(_fill, line, typed)


def _fill(line: asyncio.Future[str], typed: str) -> None:
    if not line.done():
        line.set_result(typed)


def _discard_typed_input() -> None:
    if sys.platform != "win32":
        import termios

        with contextlib.suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _question(call: Call) -> str:
    arguments = json.dumps(call.arguments, ensure_ascii=False)
    if len(arguments) > _SHOWN_CHARS:
        hidden = len(arguments) - _SHOWN_CHARS
        arguments = f"{arguments[:_SHOWN_CHARS]}… and {hidden} more characters"
    lines = [f"  tool:      {call.tool}", f"  arguments: {arguments}"]
    if call.consent:
        lines.insert(0, call.consent.message)
        if call.consent.categories:
            lines.append(f"  concerns:  {', '.join(call.consent.categories)}")
    return "\n" + "".join(f"{_inert(line)}\n" for line in lines)


def _inert(text: str) -> str:
    """A model wrote the arguments: none of it may move the cursor or reorder the question."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
