"""One person's tools as the framework adapters use them, on a Bridge or within a turn."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import TypedDict, Unpack

from toolbridge.agent.arguments import Arguments
from toolbridge.agent.bridge import Bridge
from toolbridge.agent.observations import Observation, observe
from toolbridge.agent.offering import offered
from toolbridge.agent.turns.turn import Turn
from toolbridge.core.tools.toolbox import matching_tags, several
from toolbridge.ledger.redis.shards import call_id_of
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused, SetupError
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
        self._target = target

    async def list(self) -> dict[str, Tool]:
        """By the names that the model is given."""
        target = self._target
        if self._turn:
            tools = self._turn.tools
        else:
            tools = await self._bridge.tools(target["user_id"], target.get("install_id"))
        tools = matching_tags(tools, several(target.get("tags", ())))
        names = target.get("names")
        return offered([tool for tool in tools if names is None or tool.name in several(names)])

    async def run(
        self, name: str, arguments: Arguments, key: str, *, outlives_turn: bool = False
    ) -> Observation:
        """Call a tool once per `key`.

        A turn names its calls itself, so that they are found again after a crash. That holds only
        within the turn; with `outlives_turn` the key counts instead.
        """
        try:
            if self._turn and not outlives_turn:
                timeout = self._target.get("timeout")
                observation = (await self._turn.call(name, arguments, timeout=timeout))._observe()
            else:
                call = await self._call(name, arguments, key)
                observation = observe(await self._bridge._as_shown_to_models(call))
            return await observation.with_contents(self._bridge.read_file)
        except Refused as refusal:
            if refusal.code == "not_claimed":  # the turn is over, and so is its model's run
                raise
            return observe(refusal)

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
            )
        except asyncio.CancelledError:
            # Nobody will read the result, so the device must not start the tool later.
            with contextlib.suppress(Refused, SetupError, TimeoutError):
                async with asyncio.timeout(_CANCEL_SECONDS):
                    call_id = call_id_of(user_id, conversation_id, None, key)
                    await asyncio.shield(self._bridge.cancel(call_id))
            raise
