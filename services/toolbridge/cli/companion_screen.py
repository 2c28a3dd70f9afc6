"""What `toolbridge connect` shows: who it is, what it offers, and each call as it happens."""

import contextlib
import textwrap
from collections.abc import Collection
from datetime import datetime
from time import monotonic

from rich.text import Text

from toolbridge.cli.terminal import console, plain, state_text
from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Welcome
from toolbridge.protocol.pairing import PairingCode
from toolbridge.worker.terminal import TerminalPrompter, has_terminal
from toolbridge.worker.worker import Worker

_ARGUMENT_BYTES = 200


class Screen:
    def __init__(self, url: str, worker: Worker) -> None:
        self._url = url
        self._worker = worker
        asker = worker.on_consent
        self._prompter = asker if isinstance(asker, TerminalPrompter) else None
        self._identity: tuple[str, str] | None = None
        self._offered: list[str] | None = None
        self._asking: set[str] = set()
        self._started_at: dict[str, float] = {}

    def show_code(self, code: PairingCode) -> None:
        self.say("To pair this computer, open ", plain(code.verification_uri_complete, "underline"))
        self.say("and approve the code ", plain(code.user_code, "bold cyan"), ".")
        self.say(plain(f"Waiting, for up to {code.expires_in // 60} minutes.", "dim"))

    def connected(self, welcome: Welcome) -> None:
        if self._identity:
            return self._event(plain("Connected again.", "dim"))
        self._identity = user_id, install_id = welcome.user_id, welcome.install_id
        who = plain(user_id, "bold"), ", install ", plain(install_id, "bold")
        return self.say(plain("Connected", "green"), f" to {self._url} as ", *who, ".")

    def declared(self, tools: Collection[str]) -> None:
        offered = sorted(set(tools) - {each.name for each in self._worker.rejected})
        if offered == self._offered:
            return None
        self._offered = offered
        if not tools:
            return self.say("Offering no tools. They come from --mcp-config FILE, or MODULE:NAME.")
        if refused := len(tools) - len(offered):
            self.say(
                plain(f"Tools that the backend did not take: {refused}. See why above.", "red")
            )
        if self._prompter and not has_terminal() and any(t.consent for t in self._worker.tools):
            advice = "Calls that need consent will be denied: there is no terminal to ask in."
            self.say(plain(f"{advice} Give a --consent-command.", "yellow"))
        self.say(
            f"Offering {len(offered)} tool{'s' * (len(offered) != 1)}{':' if offered else '.'}"
        )
        for line in textwrap.wrap(", ".join(offered), console.width - 2, break_on_hyphens=False):
            self.say("  ", line)
        return None

    def heard(self, call: Call) -> None:
        if call.state == "awaiting_consent" and call.id not in self._asking:
            self._asking.add(call.id)
            self._about(call, state_text(call.state))
        elif call.is_final and call.id in self._asking:
            self._asking.remove(call.id)
            self._about(call, state_text(call.state))

    def started(self, call: Call) -> None:
        self._asking.discard(call.id)
        self._started_at[call.id] = monotonic()
        # Only for a person who is watching: under a service manager these lines are a log.
        arguments = bytes(call.raw_arguments or b"") if console.is_terminal else b""
        shown = arguments[:_ARGUMENT_BYTES].decode(errors="ignore")
        cut = "…" if len(arguments) > _ARGUMENT_BYTES else ""
        self._about(call, state_text("running"), shown + cut)

    def ran(self, call: Call, ending: str) -> None:
        seconds = monotonic() - self._started_at.pop(call.id, monotonic())
        self._about(call, state_text(ending), f"after {seconds:.2f} s")

    def draining(self, calls: int) -> None:
        self._event(f"Stopping. Calls that are still running: {calls}. Ctrl-C interrupts them.")

    def say(self, *parts: str | Text) -> None:
        with self._prompter._making_room() if self._prompter else contextlib.nullcontext():
            console.print(Text.assemble(*map(plain, parts)), soft_wrap=True)

    def _about(self, call: Call, state: Text, detail: str = "") -> None:
        # The caller comes first, so that no argument can pass for it.
        which = plain(f"{call.id[:8]} ", "dim"), f"{call.caller}: ", plain(f"{call.tool} ", "bold")
        self._event(*which, state, plain(f" {detail}".rstrip(), "dim"))

    def _event(self, *parts: str | Text) -> None:
        self.say(plain(f"{datetime.now():%H:%M:%S} ", "dim"), *parts)
