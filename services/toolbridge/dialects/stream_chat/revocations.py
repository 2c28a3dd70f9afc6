"""Stream's `revoke_tokens_issued_before`, of a user and of the app, which voids user tokens."""

import asyncio
from collections import OrderedDict
from time import monotonic

from toolbridge.dialects.stream_chat.api import Rejected, StreamApi, Unavailable
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.log import log

_REMEMBERED_USERS = 10_000


class Revocations:
    """While Stream cannot be asked its last answer counts, because an app gives a result up."""

    def __init__(self, api: StreamApi, fresh_seconds: float) -> None:
        self._api = api
        self._fresh_seconds = fresh_seconds
        # When Stream was asked, and its answer. The app's is under None.
        self._known: OrderedDict[str | None, tuple[float, asyncio.Task[float]]] = OrderedDict()

    async def check(self, user_id: str, issued_at: float) -> None:
        answers = [self._revoked_at(None), self._revoked_at(user_id)]
        if issued_at < max(await asyncio.gather(*map(asyncio.shield, answers))):
            raise Refused("unauthorized", "Stream has revoked this user token. Get a new one.")

    def _revoked_at(self, user_id: str | None) -> asyncio.Task[float]:
        asked_at, answer = self._known.pop(user_id, (0.0, None))
        if answer is None or (answer.done() and monotonic() - asked_at > self._fresh_seconds):
            was_answered = answer and not answer.cancelled() and not answer.exception()
            earlier = answer.result() if answer and was_answered else 0.0
            asked_at, answer = monotonic(), asyncio.create_task(self._ask(user_id, earlier))
        self._known[user_id] = asked_at, answer
        if len(self._known) > _REMEMBERED_USERS:
            self._known.popitem(last=False)
        return answer

    async def _ask(self, user_id: str | None, earlier: float) -> float:
        try:
            revoked_at = await self._api.tokens_revoked_at(user_id)
        except (Rejected, Unavailable) as failure:
            log.warning("stream_revocations_unread", cause=str(failure))
            return earlier
        return revoked_at.timestamp() if revoked_at else 0.0
