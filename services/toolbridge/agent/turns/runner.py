"""Runs an agent: takes turns as they come, holds each one's lease, and ends it."""

import asyncio
import contextlib
import math
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from toolbridge.agent.bridge import Bridge
from toolbridge.agent.turns.link import TurnLink
from toolbridge.agent.turns.reply import ReplyWriter
from toolbridge.agent.turns.turn import Turn, TurnFailed
from toolbridge.core.tools.toolbox import several
from toolbridge.protocol.conversations import DEFAULT_AGENT
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused, SetupError, unless_refused
from toolbridge.protocol.limits import clip
from toolbridge.protocol.turns import EndTurn, HoldTurn, TakenTurn, TakeTurns
from toolbridge.runtime.causes import leaves_of
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.tasks import cancel_tasks, first_of

# If an agent returns text, that is appended to the reply.
Agent = Callable[[Turn], Awaitable[Any]]

_TAKE_WAIT_SECONDS = 20.0
_MAX_HOLD_SECONDS = 20.0
_RELEASE_SECONDS = 2.0


async def run_agent(
    agent: Agent,
    bridge: Bridge,
    *,
    name: str = DEFAULT_AGENT,
    tags: Iterable[str] = (),
    names: Iterable[str] | None = None,
    concurrency: int = 64,
    lease: float = 10.0,
) -> None:
    """Answer turns with `agent` until cancelled, which hands the unfinished ones to other agents.

    It answers the conversations whose agent is `name`. `tags` and `names` filter each turn's
    tools. If this process dies, another takes up its turns after `lease` seconds.
    """
    are_numbers = isinstance(concurrency, int) and isinstance(lease, int | float)
    if not (are_numbers and 1 <= concurrency <= 1000 and 0.1 <= lease <= 3600):
        raise SetupError("`concurrency` must be from 1 to 1000, and `lease` from 0.1 to 3600 s.")
    if not (name and isinstance(name, str)):
        raise SetupError(f"An agent's `name` must be text, not {name!r}.")
    tags, names = several(tags), None if names is None else several(names)

    async def filtered(turn: Turn) -> Any:
        turn.keep_tools(tags=tags, names=names)
        return await agent(turn)

    link = TurnLink(bridge)
    running: set[asyncio.Task[None]] = set()
    try:
        while True:
            if len(running) >= concurrency:
                await first_of(*running)
                continue
            for taken in await _take(link, name, concurrency - len(running), lease):
                task = asyncio.create_task(_Attempt(link, taken, lease).run(filtered))
                running.add(task)
                task.add_done_callback(running.discard)
    finally:
        await cancel_tasks(running)


async def _take(link: TurnLink, name: str, limit: int, lease: float) -> list[TakenTurn]:
    try:
        if name != DEFAULT_AGENT:
            await link.bridge._require_level_2("named agents")
        request = TakeTurns(agent=name, limit=limit, lease=lease, wait=_TAKE_WAIT_SECONDS)
        return (await link.take(request)).turns
    except Refused as refusal:
        if refusal.code not in UNKNOWN_OUTCOME_CODES:
            raise
        log.warning("agent_waiting", cause=refusal.message)
    await asyncio.sleep(RETRY_SECONDS)
    return []


class _Attempt:
    """One process's attempt at one turn."""

    def __init__(self, link: TurnLink, taken: TakenTurn, lease: float) -> None:
        self._link = link
        self._claim = taken.claim
        self._hold = HoldTurn(claim=taken.claim, wait=min(lease / 3, _MAX_HOLD_SECONDS))
        self._reply = ReplyWriter(link, taken.claim)
        self._turn = Turn(link, taken, self._reply)
        self._is_ending = False

    async def run(self, agent: Agent) -> None:
        """The first task to end decides. The last two end only if the turn is lost."""
        work = (self._answer(agent), self._keep_lease(), self._reply.stream())
        tasks = [asyncio.create_task(each) for each in work]
        try:
            done = await first_of(*tasks)
        except asyncio.CancelledError:
            await cancel_tasks(tasks)
            await self._release()
            raise
        await cancel_tasks(tasks)
        error = next((task.exception() for task in done if not task.cancelled()), None)
        if isinstance(error, Refused) and error.code == "not_claimed":
            log.info("turn_stopped", reply_id=self._claim.reply_id)
        elif error:  # its lease runs out, and it is taken up again
            log.warning("turn_given_up", reply_id=self._claim.reply_id, exc_info=error)

    async def _keep_lease(self) -> None:
        try:
            while True:
                await self._link.hold(self._hold)
        except Refused:
            if self._is_ending:  # our own ending voids the claim, and its answer is on the way
                await asyncio.Event().wait()
            raise

    async def _release(self) -> None:
        with contextlib.suppress(Refused, SetupError, TimeoutError):
            async with asyncio.timeout(_RELEASE_SECONDS):
                await self._link.end(EndTurn(claim=self._claim, status="released"))

    async def _answer(self, agent: Agent) -> None:
        await self._prepare()
        ending = EndTurn(claim=self._claim, status="finished")
        try:
            answer = await agent(self._turn)
            if isinstance(answer, str):
                self._reply.add(answer)
            elif answer is not None:
                log.warning("answer_ignored", cause=f"a {type(answer).__name__} is not text")
        except Exception as raised:
            error = leaves_of(raised)[0]  # an agent that calls tools at once raises a group
            if isinstance(error, Refused) and error.code in ("not_claimed", "unavailable"):
                raise error from None
            if isinstance(error, TurnFailed):
                message = str(error).encode(errors="replace").decode()  # without lone surrogates
            else:
                # Every member reads this, and an exception's text can quote a tool's output.
                cause = error.code if isinstance(error, Refused) else type(error).__name__
                log.exception("turn_failed", reply_id=self._claim.reply_id, cause=cause)
                message = f"The agent failed ({cause})."
            ending.status, ending.error = "failed", clip(message)
        await self._reply.flush()
        self._is_ending = True
        await self._link.end(ending)

    async def _prepare(self) -> None:
        turn, bridge = self._turn, self._link.bridge
        await turn.refresh_tools()
        await turn.refresh_history()
        if turn.trigger:  # the history's copy has no attachments, and no large output
            with unless_refused("unknown_call"):
                turn.trigger = await bridge.get(turn.trigger.id)
        # A model that is shown what its earlier attempt did, and got, does not do it again.
        unfinished = [
            call.id
            for message in turn.history
            if (call := message.call)
            and call.message_id == turn.reply_id
            and call.mode == "blocking"
            and not call.is_final
        ]
        if unfinished:
            await asyncio.gather(*(bridge.get(call_id, wait=math.inf) for call_id in unfinished))
            await turn.refresh_tools()  # one of those calls may have brought others
            await turn.refresh_history()
