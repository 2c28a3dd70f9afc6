"""One person's tools as the framework adapters use them, on a Bridge or within a turn."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from toolbridge.agent.arguments import Arguments
from toolbridge.agent.bridge import Bridge
from toolbridge.agent.observations import Observation, observe
from toolbridge.agent.offering import offered
from toolbridge.agent.turns.history import CallResult
from toolbridge.agent.turns.turn import Turn
from toolbridge.core.tools.toolbox import matching_tags, several
from toolbridge.ledger.redis.shards import call_id_of
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.keys import ROOT
from toolbridge.protocol.tools import Tool

_CANCEL_SECONDS = 2.0


class Target(TypedDict, total=False):
    """Whose tools, and which. A turn names its own user, install and conversation."""

    user_id: str
    install_id: str | None
    conversation_id: str | None
    tags: Sequence[str]
    names: Sequence[str] | None
    timeout: float | None
    follow_up: bool
    metadata: Mapping[str, Any] | None


class DeviceTools:
    def __init__(self, source: Bridge | Turn, **target: Unpack[Target]) -> None:
        if unknown := target.keys() - Target.__optional_keys__:
            raise SetupError(f"Device tools have no option `{min(unknown)}`")
        self._turn = source if isinstance(source, Turn) else None
        self._bridge = source.bridge if isinstance(source, Turn) else source
        if turn := self._turn:
            if named := target.keys() & {"user_id", "install_id", "conversation_id"}:
                raise SetupError(f"A turn's calls go to its sender. Leave out `{min(named)}`.")
            target["user_id"], target["install_id"] = turn.user_id, turn.install_id
            target["conversation_id"] = turn.conversation_id
        elif not target.get("user_id"):
            raise SetupError("Say whose tools these are: pass `user_id`.")
        elif target.get("follow_up"):
            raise SetupError("`follow_up` starts a turn, so it needs a Turn in place of a Bridge.")
        self._target = target
        # Called with each call that a turn makes, with the model's id for it.
        self.on_call: Callable[[str, CallResult], None] | None = None

    async def list(self, *, refresh: bool = True) -> dict[str, Tool]:
        """The tools, by the names that the model is given.

        They can change after a tool navigates.
        """
        target = self._target
        if self._turn:
            tools = await self._turn.refresh_tools() if refresh else self._turn.tools
        else:
            tools = await self._bridge.tools(target["user_id"], target.get("install_id"))
        tools = matching_tags(tools, several(target.get("tags", ())))
        names = target.get("names")
        return offered([tool for tool in tools if names is None or tool.name in several(names)])

    async def run(
        self,
        name: str,
        arguments: Arguments,
        key: str,
        *,
        model_id: str | None = None,
        outlives_turn: bool = False,
    ) -> Observation:
        """Call a tool once per `key`.

        A turn names its calls itself, so that they are found again after a crash. That holds only
        within the turn; with `outlives_turn` the key counts instead, except for what only a turn
        can do: call a page's tool, or ask for a follow-up.
        """
        turn = self._turn
        tool = next((each for each in turn.tools if each.name == name), None) if turn else None
        try:
            follow_up = await self._follows_up(tool)
            if turn and (not outlives_turn or follow_up or (tool and tool.scope == "page")):
                timeout, metadata = self._target.get("timeout"), self._target.get("metadata")
                result = await turn.call(
                    name, arguments, timeout=timeout, follow_up=follow_up, metadata=metadata
                )
                if self.on_call and model_id is not None:
                    self.on_call(model_id, result)
                observation = result._observe()
            else:
                call = await self._call(name, arguments, key)
                observation = observe(await self._bridge._as_shown_to_models(call))
            return await observation.with_contents(self._bridge.read_file)
        except Refused as refusal:
            if refusal.code == "not_claimed":  # the turn is over, and so is its model's run
                raise
            return observe(refusal)

    async def _follows_up(self, tool: Tool | None) -> bool:
        is_wanted = self._target.get("follow_up") and tool and tool.mode == "async"
        return bool(is_wanted) and await self._bridge._has_level_2()

    async def _call(self, name: str, arguments: Arguments, key: str) -> Call:
        target = self._target
        user_id, conversation_id = target["user_id"], target.get("conversation_id")
        try:
            return await self._bridge.call(
                name,
                arguments,
                user_id=user_id,
                install_id=target.get("install_id"),
                conversation_id=conversation_id,
                idempotency_key=key,
                timeout=target.get("timeout"),
                metadata=target.get("metadata"),
            )
        except asyncio.CancelledError:
            # Nobody will read the result, so the device must not start the tool later.
            with contextlib.suppress(Refused, SetupError, TimeoutError):
                async with asyncio.timeout(_CANCEL_SECONDS):
                    has_keys = await self._bridge._has_level_2()
                    caller = await self._bridge.caller() if has_keys else ROOT
                    call_id = call_id_of(user_id, conversation_id, None, key, caller.name)
                    await asyncio.shield(self._bridge.cancel(call_id))
            raise
