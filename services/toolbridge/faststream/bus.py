"""toolbridge's publishers and subscribers on a service's own broker."""

import math
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from faststream import AckPolicy
from faststream.redis import BinaryMessageFormatV1, RedisBroker, StreamSub
from pydantic import WithJsonSchema
from redis.asyncio import Redis, RedisCluster

from toolbridge.faststream.events import Invocation, Message, encode_event
from toolbridge.faststream.outcomes import decode_outcome, fake_call
from toolbridge.faststream.schemas import event_schema
from toolbridge.protocol import events
from toolbridge.protocol.calls import CallError
from toolbridge.protocol.errors import Refusal, SetupError
from toolbridge.protocol.events import DEAD_LETTERS_STREAM, OUTCOMES_STREAM
from toolbridge.protocol.payloads import encode

# Unhandled entries are found by their age, whoever read them. So replicas can share a name,
# and a restart leaves no dead consumer.
_CONSUMER = "service"
_POLL_MILLISECONDS = 500


class Bus:
    """toolbridge's bus on a FastStream broker.

    Create it before the broker starts. `event_streams` is the backend's setting of that name.

    `publishers` has FastStream's publisher for each event stream, by the stream's name.
    """

    def __init__(self, broker: RedisBroker, *, event_streams: int = 1) -> None:
        if event_streams < 1:
            raise SetupError("`event_streams` must be at least 1.")
        if broker.config.broker_codec:
            raise SetupError("A `codec` would change the bus's JSON. Use a broker without one.")
        self._broker = broker
        self._groups: set[str] = set()
        schema = WithJsonSchema(event_schema())
        self.publishers = {
            stream: broker.publisher(
                stream=stream,
                message_format=BinaryMessageFormatV1,
                schema=Annotated[Any, schema],
                description="Chat messages and invocations for toolbridge.",
            )
            for stream in map(events.event_stream, range(event_streams))
        }

    async def publish(self, event: Message | Invocation) -> str:
        """Publish an event, and return the message's id or the invocation's key.

        A repeat has no effect.
        """
        data = encode_event(event)
        stream = events.stream_for(event.conversation_id or "", len(self.publishers))
        await self.publishers[stream].publish(data, headers={"content-type": "application/json"})
        return event.id if isinstance(event, Message) else event.key

    def outcomes(
        self, group: str, *, retry_after: float = 60
    ) -> Callable[[Callable[..., Any]], Any]:
        """Decorates a FastStream handler that takes an `Outcome`. A group's replicas share them.

        An outcome comes again after `retry_after` seconds unless its handler has returned by then.
        """
        if not group or group in self._groups:
            raise SetupError(f"Each handler needs a group name of its own, not {group!r}.")
        if not 0 < retry_after < math.inf:
            raise SetupError("`retry_after` must be a number of seconds above 0.")
        self._groups.add(group)

        def subscribe(handler: Callable[..., Any]) -> Any:
            for stream in (OUTCOMES_STREAM, DEAD_LETTERS_STREAM):
                # A FastStream subscriber reads either new entries or those left pending.
                for min_idle_time in (None, math.ceil(retry_after * 1000)):
                    handler = self._subscriber(stream, group, min_idle_time)(handler)
            return handler

        return subscribe

    async def fake_outcome(
        self,
        key: str,
        output: Any = None,
        *,
        error: CallError | None = None,
        refusal: Refusal | None = None,
    ) -> None:
        """Under `TestRedisBroker`, hands the handlers a completed or failed call, or a refusal."""
        if await self._real_redis():
            raise SetupError("`fake_outcome` works only under FastStream's TestRedisBroker.")
        stream, fields = OUTCOMES_STREAM, {"key": key, "call": fake_call(output, error)}
        if refusal:
            stream = DEAD_LETTERS_STREAM
            fields = {"key": key, "code": refusal.code, "message": refusal.message}
        await self._broker.publish(encode(fields), stream=stream)

    def _subscriber(self, stream: str, group: str, min_idle_time: int | None) -> Any:
        subscriber = self._broker.subscriber(
            stream=StreamSub(
                stream,
                group=group,
                consumer=_CONSUMER,
                max_records=1,  # an entry that waited here behind others would look abandoned
                polling_interval=_POLL_MILLISECONDS,
                min_idle_time=min_idle_time,
            ),
            parser=self._parse,
            decoder=decode_outcome,
            message_format=BinaryMessageFormatV1,
            ack_policy=AckPolicy.NACK_ON_ERROR,
            include_in_schema=min_idle_time is None,
        )
        # A new group then gets what ended before its first start. Given to StreamSub, the same id
        # would also keep a group that exists from reading anything new.
        subscriber.last_id = "0"
        return subscriber

    async def _parse(self, entry: Any, parse: Callable[[Any], Awaitable[Any]]) -> Any:
        """FastStream's own parser, whichever the broker has for the service's other messages."""
        return await parse(entry)

    async def _real_redis(self) -> Any:
        client = await self._broker.connect()
        return client if isinstance(client, Redis | RedisCluster) else None
