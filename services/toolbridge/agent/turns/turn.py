"""A turn: one person's message, and what an agent can do to answer it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Raw, json

from toolbridge.agent.arguments import Arguments, file_ids, raw_arguments, raw_json
from toolbridge.agent.turns.history import CallResult, Message, as_messages
from toolbridge.agent.turns.link import TurnLink
from toolbridge.agent.turns.reply import ReplyWriter
from toolbridge.core.calls.admission import fingerprint_of, read_arguments
from toolbridge.core.conversations.checks import check_size
from toolbridge.core.tools.toolbox import matching_tags, several
from toolbridge.protocol.calls import Call, CallRequest
from toolbridge.protocol.conversations import MAX_PART_BYTES
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import to_value
from toolbridge.protocol.tool_names import real_name
from toolbridge.protocol.tools import Mode, Seconds, Tool
from toolbridge.protocol.turns import MAX_REMEMBERED_BYTES, OnTurn, Remember, TakenTurn, TurnCall
from toolbridge.protocol.values import checked

# Arguments are read here only to name the call. The deployment's own limits apply when it is made.
_NO_SIZE_LIMIT = Limits(max_arguments_bytes=2**62, max_nesting=1024)
_WHOLE_AS_INT = json.Decoder(
    float_hook=lambda text: int(n) if (n := float(text)).is_integer() else n
)


def _read(tool: str, arguments: Raw) -> tuple[bytes, dict[str, Any]]:
    return read_arguments(CallRequest(user_id="", tool=tool, arguments=arguments), _NO_SIZE_LIMIT)


class TurnFailed(Exception):
    """Raise it to fail a turn with a message that every member of the conversation may read."""


class Turn:
    """What `run_agent` passes to an agent.

    `text` is the person's message, sent by `user_id` from `install_id`, with its `files` and
    `context`. `tools` is a snapshot of the tools of that install and its page. `history` ends with
    the message, unless an earlier `attempt` at this turn made calls: then those follow it.

    In a follow-up, `trigger` is the call whose end started the turn. The message is then the one
    that led to the call, and `history` has all that was said since.
    """

    def __init__(self, link: TurnLink, taken: TakenTurn, reply: ReplyWriter) -> None:
        self.bridge = link.bridge
        self.conversation_id = taken.claim.conversation_id
        self.message_id = taken.message.id
        self.reply_id = taken.claim.reply_id
        self.user_id = taken.message.user_id or ""
        self.install_id = taken.message.install_id
        self.text = taken.message.text
        self.files: tuple[FileInfo, ...] = taken.message.files or ()
        self.page_id = taken.page_id
        self.context: Any = to_value(taken.context)
        self.trigger: Call | None = taken.trigger
        self.attempt = taken.attempt
        self.tools: list[Tool] = []
        self.history: list[Message] = []
        self._link = link
        self._claim = taken.claim
        self._reply = reply
        self._filters: list[tuple[Collection[str], Collection[str] | None]] = []
        self._names_before_filters: list[str] = []
        self._times_made: Counter[str] = Counter()
        self._parts_emitted = 0

    def keep_tools(self, *, tags: Iterable[str] = (), names: Iterable[str] | None = None) -> None:
        """Narrow `tools` for the rest of the turn. An untagged tool matches any tags."""
        self._filters.append((several(tags), None if names is None else several(names)))
        self.tools = self._filtered(self.tools)

    async def refresh_tools(self) -> list[Tool]:
        """Take a new snapshot of the tools, under the same filters."""
        if await self.bridge._has_level_2():
            tools = (await self._link.tools(OnTurn(claim=self._claim))).tools
        else:  # a backend at level 1 has only this route, which a `turns` key may not use
            tools = (
                await self.bridge.tools(self.user_id, self.install_id) if self.install_id else []
            )
        self._names_before_filters = [tool.name for tool in tools]
        self.tools = self._filtered(tools)
        return self.tools

    async def say(self, text: str) -> None:
        """Stream more of the reply. It does not wait for the network, so call it for each token."""
        self._reply.add(text)

    async def emit(self, type: str, data: Any = None, *, id: str | None = None) -> str:
        """Add a part to the reply, which every member reads, and return its id.

        The same `id` again replaces the part. Each one is a write, so do not emit for each token.
        """
        await self.bridge._require_level_2("the parts of a reply")
        self._parts_emitted += 1
        type, part_id = checked(
            str, type=type, id=f"part-{self._parts_emitted}" if id is None else id
        )
        check_size("data", raw := raw_json("data", data), MAX_PART_BYTES)
        await self._reply.emit(part_id, type, raw)
        return str(part_id)

    async def remember(self, data: Any) -> None:
        """Store JSON that only later turns of this sender and agent read, as the reply's `data`.

        Calling it again replaces what was stored.
        """
        await self.bridge._require_level_2("private data")
        check_size("data", raw := raw_json("data", data), MAX_REMEMBERED_BYTES)
        await self._link.remember(Remember(claim=self._claim, data=raw))

    async def call(
        self,
        tool: str,
        arguments: Arguments = None,
        *,
        mode: Mode | None = None,
        timeout: float | None = None,
        input_files: Sequence[FileInfo | str] = (),
        follow_up: bool = False,
        metadata: Mapping[str, Any] | None = None,
    ) -> CallResult:
        """Call a tool on the sending install. Waits for its end only if the mode is `blocking`.

        A call that fails, expires or is denied is returned too; only a refusal raises. With
        `follow_up` the call is `async`, and its end starts a new turn.
        """
        call = await self.submit(
            tool,
            arguments,
            mode=mode,
            timeout=timeout,
            input_files=input_files,
            follow_up=follow_up,
            metadata=metadata,
        )
        if call.mode == "blocking" and not call.is_final:
            call = await self.bridge.get(call.id, wait=math.inf)
        shown = await self.bridge._as_shown_to_models(call) if call.chunk_count else None
        return CallResult(call, shown)

    async def submit(
        self,
        tool: str,
        arguments: Arguments = None,
        *,
        mode: Mode | None = None,
        timeout: float | None = None,
        input_files: Sequence[FileInfo | str] = (),
        follow_up: bool = False,
        metadata: Mapping[str, Any] | None = None,
    ) -> Call:
        """Like `call`, but returns the call as soon as it is accepted."""
        if not self.install_id:
            raise Refused("no_target", "The message does not say which install sent it.")
        tool = real_name(tool, self._names_before_filters) or tool
        # A call of an earlier attempt is found again, though its tool may have gone since.
        has_gone = tool not in self._names_before_filters and self._calls_made(tool)
        if not has_gone and all(offered.name != tool for offered in self.tools):
            listed = ", ".join(offered.name for offered in self.tools) or "none"
            raise Refused("unknown_tool", f"This turn has no tool {tool!r}. Its tools: {listed}.")
        (mode,) = checked(Mode | None, mode=mode or None)
        (timeout,) = checked(Seconds | None, timeout=timeout)
        if follow_up:
            await self.bridge._require_level_2("follow-ups")
        if metadata is not None:
            await self.bridge._require_level_2("metadata")
        raw, ids = raw_arguments(arguments), file_ids(input_files)
        raw = self._as_spelt_before(tool, raw) if self.attempt > 1 else raw
        request = TurnCall(
            claim=self._claim,
            tool=tool,
            arguments=raw,
            idempotency_key=self._next_key(tool, raw, input_files),
            input_files=ids,
            mode=mode,
            timeout=timeout,
            follow_up=bool(follow_up),
            metadata=raw_json("metadata", metadata),
        )
        await self._reply.flush()  # so that the log has the text before the step
        return await self._link.call(request)

    async def refresh_history(self) -> list[Message]:
        """Bring `history` up to date with this turn's calls and with late `async` results."""
        self.history = as_messages(await self._link.history(OnTurn(claim=self._claim)))
        return self.history

    def _filtered(self, tools: list[Tool]) -> list[Tool]:
        for tags, names in self._filters:
            tools = [t for t in matching_tags(tools, tags) if names is None or t.name in names]
        return tools

    def _calls_made(self, tool: str) -> list[Call]:
        calls = (message.call for message in self.history if message.call)
        return [call for call in calls if (call.message_id, call.tool) == (self.reply_id, tool)]

    def _as_spelt_before(self, tool: str, arguments: Raw) -> Raw:
        """An attempt in JavaScript has written `2.0` as `2`, which would make another call."""
        own = self._calls_made(tool)
        given, values = _read(tool, arguments)
        wanted = fingerprint_of(tool, _WHOLE_AS_INT.decode(given))
        spellings = {fingerprint_of(tool, call.arguments): call.raw_arguments for call in own}
        if fingerprint_of(tool, values) in spellings:
            return arguments
        return spellings.get(wanted) or arguments

    def _next_key(self, tool: str, arguments: Raw, files: Sequence[FileInfo | str]) -> str:
        """The nth call of a tool with the same arguments is the same call in every attempt.

        A model's own call ids would not do: it invents new ones each time that it is asked.
        Nor would the id of a file, which each attempt may upload anew.
        """
        contents = tuple(f if isinstance(f, str) else f.sha256 + f.name for f in files)
        fingerprint = fingerprint_of(tool, _read(tool, arguments)[1], contents)
        self._times_made[fingerprint] += 1
        return f"{fingerprint}-{self._times_made[fingerprint]}"
