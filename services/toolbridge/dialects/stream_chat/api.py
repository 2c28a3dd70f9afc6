"""A small client for the few routes of Stream Chat's v1 API that the dialect uses."""

import time
from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import quote

import aiohttp
import jwt
import msgspec

from toolbridge.dialects.stream_chat.settings import StreamSettings
from toolbridge.dialects.stream_chat.wire import OURS, Message
from toolbridge.protocol.events import Member
from toolbridge.protocol.payloads import encode

T = TypeVar("T")

ANSWER_SECONDS = 5.0
_MAX_PAUSE_SECONDS = 60.0  # Stream's quotas are by the minute


class Rejected(Exception):
    """Stream will not take this request, however often it is sent."""

    def __init__(self, status: int) -> None:
        super().__init__(f"status {status}")
        self.status = status


class Unavailable(Exception):
    """Worth sending again, after `pause` seconds or more. Its text is safe to log."""

    def __init__(self, cause: str, *, pause: float = 0, may_have_landed: bool = False) -> None:
        super().__init__(cause)
        self.pause = pause
        self.may_have_landed = may_have_landed


class _OneMessage(msgspec.Struct):
    message: Message


class _Members(msgspec.Struct):
    members: list[Member]


class _Revocable(msgspec.Struct):
    id: object = None
    revoke_tokens_issued_before: datetime | None = None


class _Users(msgspec.Struct):
    users: list[_Revocable]


class _App(msgspec.Struct):
    app: _Revocable


class StreamApi:
    def __init__(self, settings: StreamSettings) -> None:
        self._settings = settings
        self._paused_until: dict[str, float] = {}  # by quota, after a 429

    @cached_property
    def _http(self) -> aiohttp.ClientSession:
        token = jwt.encode({"server": True}, self._settings.secret, "HS256")
        return aiohttp.ClientSession(
            headers={"authorization": token, "stream-auth-type": "jwt"},
            timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS, ceil_threshold=float("inf")),
            trust_env=True,
        )

    async def aclose(self) -> None:
        """Close the HTTP session. The next request opens a new one."""
        if http := vars(self).pop("_http", None):
            await http.close()

    async def get_message(self, message_id: str) -> Message | None:
        try:
            answer = await self._send("get", "GET", _path_of_message(message_id))
        except Rejected as rejection:
            if rejection.status != 404:
                raise
            return None
        return _read(answer, _OneMessage).message

    async def send_message(self, cid: str, message: Mapping[str, Any]) -> None:
        body = {"message": {**message, **OURS, "user_id": self._settings.bot_in(cid)}}
        await self._send("send", "POST", f"{_path_of_channel(cid)}/message", body)

    async def update_message(
        self, message_id: str, user_id: str, fields: Mapping[str, Any]
    ) -> None:
        body = {"set": fields, "user_id": user_id}
        await self._send("update", "PUT", _path_of_message(message_id), body)

    async def broadcast_update(
        self, message_id: str, user_id: str, fields: Mapping[str, Any]
    ) -> None:
        """Show a change to those who are watching the channel, without storing it."""
        body = {"set": fields, "user_id": user_id}
        await self._send("ephemeral", "PATCH", f"{_path_of_message(message_id)}/ephemeral", body)

    async def send_event(self, cid: str, event: Mapping[str, Any]) -> None:
        body = {"event": {**event, **OURS, "user_id": self._settings.bot_in(cid)}}
        await self._send("event", "POST", f"{_path_of_channel(cid)}/event", body)

    async def is_member(self, cid: str, user_id: str) -> bool:
        channel_type, _, channel_id = cid.partition(":")
        query = {"type": channel_type, "id": channel_id, "filter_conditions": {"id": user_id}}
        try:
            answer = await self._send("members", "GET", "members", payload=encode(query).decode())
        except Rejected:
            return False
        members = _read(answer, _Members).members
        return any(user_id == (each.user.id if each.user else each.user_id) for each in members)

    async def tokens_revoked_at(self, user_id: str | None) -> datetime | None:
        """`revoke_tokens_issued_before` of a user, or of the whole app."""
        if user_id is None:
            return _read(
                await self._send("app", "GET", "app"), _App
            ).app.revoke_tokens_issued_before
        query = {"filter_conditions": {"id": user_id}, "include_deactivated_users": True}
        answer = await self._send("users", "GET", "users", payload=encode(query).decode())
        users = _read(answer, _Users).users
        return next(
            (each.revoke_tokens_issued_before for each in users if each.id == user_id), None
        )

    async def _send(
        self, quota: str, method: str, path: str, body: object = None, **query: str
    ) -> bytes:
        if (pause := self._paused_until.get(quota, 0) - time.monotonic()) > 0:
            raise Unavailable("status 429", pause=pause)
        try:
            async with self._http.request(
                method,
                f"{str(self._settings.base_url).rstrip('/')}/{path}",
                params={"api_key": self._settings.api_key, **query},
                data=None if body is None else encode(body),
                headers={"content-type": "application/json"},
                allow_redirects=False,
            ) as response:
                answer, status = await response.read(), response.status
        except aiohttp.ClientConnectorError as error:
            raise Unavailable(type(error).__name__) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unavailable(type(error).__name__, may_have_landed=True) from None
        if status < 300:
            return answer
        if status == 429:
            pause = _pause_in(response.headers)
            self._paused_until[quota] = time.monotonic() + pause
            raise Unavailable("status 429", pause=pause)
        if status in (400, 403, 404, 413):
            raise Rejected(status)
        # A 401 waits too: nothing is lost while somebody puts the secret right.
        raise Unavailable(f"status {status}", may_have_landed=status >= 500 and status != 503)


def _path_of_message(message_id: str) -> str:
    return f"messages/{quote(message_id, safe='')}"


def _path_of_channel(cid: str) -> str:
    return f"channels/{cid.replace(':', '/')}"


def _read(answer: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(answer, type=shape)
    except msgspec.DecodeError:
        raise Unavailable("an answer that is not Stream's") from None


def _pause_in(headers: Mapping[str, str]) -> float:
    retry_after, reset = headers.get("retry-after", ""), headers.get("x-ratelimit-reset", "")
    if retry_after.isdecimal():
        return min(int(retry_after), _MAX_PAUSE_SECONDS)
    return min(int(reset) - time.time(), _MAX_PAUSE_SECONDS) if reset.isdecimal() else 1.0
