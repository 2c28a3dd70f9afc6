"""A chat in the terminal. It writes as one of the demo's installs, and follows the log."""

import asyncio
import contextlib
import os
import threading

from rich.text import Text

from toolbridge.cli.demo import screen
from toolbridge.cli.demo.deployment import LAPTOP, LINKS, USER, Deployment
from toolbridge.cli.terminal import console, duration_text, lines, plain, state_text
from toolbridge.core.conversations.following import read_entries
from toolbridge.core.conversations.messages import post_message
from toolbridge.protocol.calls import Call
from toolbridge.protocol.consent_text import describe_consent
from toolbridge.protocol.conversations import Entry, MessageEntry, NewMessage, StepEntry, TurnEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import Decide, Decision

_DECISIONS: dict[str, Decision] = {
    **dict.fromkeys(("y", "yes"), "allow_once"),
    **dict.fromkeys(("a", "always"), "allow_always"),
}
_WAIT_SECONDS = 20.0


class _Keyboard:
    """Lines of standard input, read on a thread that does not keep the process alive."""

    def __init__(self) -> None:
        self.has_typed = False
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            # Unbuffered, because a buffer's lock cannot be taken when the interpreter exits.
            with contextlib.suppress(OSError), open(0, "rb", 0, closefd=False) as keys:
                for line in keys:
                    loop.call_soon_threadsafe(self._lines.put_nowait, line.decode(errors="replace"))
            loop.call_soon_threadsafe(self._lines.put_nowait, None)

    async def ask(self, *prompt: str | Text | tuple[str, str]) -> str | None:
        """The next line, or None once the input has ended."""
        console.print(Text.assemble(*prompt), end="", soft_wrap=True)
        line = await self._lines.get()
        if line is None:
            self._lines.put_nowait(None)
        self.has_typed |= line is not None
        if line is None or not os.isatty(0):  # no terminal has echoed it
            console.print(plain((line or "").strip()), soft_wrap=True)
        return line and line.strip()


class Chat:
    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._conversation_id = f"messaging:chat-{os.urandom(3).hex()}"
        self._install_id = LAPTOP
        self._seen = 0
        self._keyboard = _Keyboard()

    async def run(self) -> None:
        while True:
            sender = screen.install(self._install_id)
            text = await self._keyboard.ask(f"\n  {USER} on ", sender, (" > ", "bold"))
            if text is None and not (self._keyboard.has_typed or os.isatty(0)):
                await asyncio.Event().wait()  # started with no input: stay up for the console
            if text is None or text in ("/quit", "/exit"):
                return
            if text.startswith("/") and text[1:] in LINKS:
                self._install_id = text[1:]
            elif text:
                try:
                    await self._exchange(text)
                except Refused as refusal:
                    screen.row(Text("refused", "red"), plain(refusal.message))

    async def _exchange(self, text: str) -> None:
        hub, conversation_id = self._deployment.hub, self._conversation_id
        message = NewMessage(
            id=os.urandom(8).hex(), user_id=USER, install_id=self._install_id, text=text
        )
        await post_message(hub, conversation_id, message)
        while True:
            page = await read_entries(hub, conversation_id, after=self._seen, wait=_WAIT_SECONDS)
            for entry in page.entries:
                self._seen = entry.seq
                await self._show(entry)
                if isinstance(entry, TurnEntry) and entry.status != "started":
                    return

    async def _show(self, entry: Entry) -> None:
        match entry:
            case MessageEntry(role="assistant", text=text) if text:
                screen.row(Text("agent", "bold yellow"), lines(text))
            case TurnEntry(status="failed" | "stopped"):
                screen.row(Text(entry.status, "red"), plain(entry.error))
            case StepEntry(call=call) if call.is_final:
                note = call.error.message if call.error else call.summary
                where = (plain(call.tool, "bold"), " on ", screen.install(call.install_id))
                took = f" after {duration_text(call)}  "
                screen.row(state_text(call.state), *where, took, plain(note, "dim"))
            case StepEntry(call=call) if call.state == "awaiting_consent":
                await self._ask_consent(call)

    async def _ask_consent(self, call: Call) -> None:
        text = describe_consent(call)
        screen.row(Text("consent", "yellow"), lines(text.question))
        if text.always:
            screen.row("", plain(text.always, "dim"))
        choices = f"[y]es, once / {'[a]lways / ' if text.always else ''}[N]o: "
        answer = await self._keyboard.ask(" " * 16, (choices, "dim"))
        decision = _DECISIONS.get((answer or "").lower(), "deny")
        await self._deployment.send_as(self._install_id, Decide(call_id=call.id, decision=decision))
