"""Items for one script that go to Redis as one command, and are answered one by one."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter
from time import monotonic
from typing import Any

from toolbridge.ledger.redis.script import Script, guard_keys
from toolbridge.protocol.errors import RefusalCode, Refused
from toolbridge.runtime.faults import note_fault

# Who waits for it, its hash tag, its size, and its parts of ARGV.
QueuedItem = tuple[asyncio.Future[Any], str, int, tuple[bytes | str, ...]]
# In bytes. A Redis that lacks a script says so only when it has read the whole command.
_TOO_LARGE_TO_SEND_TWICE = 512 * 1024


@dataclass(slots=True, eq=False)
class Batch:
    """`is_open` while items may still be added."""

    script: Script[Any]
    tag: str
    is_bulk: bool = False
    items: list[QueuedItem] = field(default_factory=list)
    size: int = 0
    is_open: bool = True
    created_at: float = field(default_factory=monotonic)
    send_source: bool = False

    def command(self, packed_limits: bytes, tag: str | None = None) -> tuple[Any, ...]:
        """`tag` takes the place of the batch's own, for the keys that all its items share."""
        script = self.script
        with_source = self.send_source or self.size > _TOO_LARGE_TO_SEND_TWICE
        verb = ("EVAL", script.source) if with_source else ("EVALSHA", script.sha)
        parts = chain.from_iterable(map(itemgetter(3), self.items))
        return (*verb, 2, *guard_keys(tag or self.tag), packed_limits, *parts)

    def resolve(self, reply: list[Any]) -> list[QueuedItem]:
        """Answers the items that the script got to, and returns the rest."""
        answers, refusals, faults = reply
        read, next_refusal = self.script.read, iter(refusals)
        for (future, _, _, _), answer in zip(self.items, answers, strict=False):
            try:
                if answer is None:
                    raise self._refusal(next_refusal)
                value = read(answer)
            except Exception as error:
                if not future.done():
                    is_refusal = isinstance(error, Refused)
                    future.set_exception(error if is_refusal else fault_in(self.script, error))
            else:
                if not future.done():
                    future.set_result(value)
        for cause in faults:
            fault_in(self.script, cause.decode(errors="replace"))
        return self.items[len(answers) :]

    def _refusal(self, refusals: Iterator[list[bytes]]) -> Refused:
        code: Any
        code, message = (part.decode(errors="replace") for part in next(refusals))
        return fault_in(self.script, message) if code == "internal" else Refused(code, message)

    def refuse(self, code: RefusalCode, message: str) -> None:
        self.is_open = False
        for future, *_ in self.items:
            if not future.done():
                future.set_exception(Refused(code, message))


def fault_in(script: Script[Any], cause: Exception | str) -> Refused:
    """Logs a bug or an unreadable record. Neither Lua's nor msgspec's errors quote a payload."""
    described = cause if isinstance(cause, str) else f"{type(cause).__name__}: {cause}"
    note_fault("script_failed", script=script.name, cause=described[:500])
    return Refused("internal", f"toolbridge failed in its script `{script.name}`. See its log.")
