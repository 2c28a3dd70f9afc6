"""What the feed tells an operator. It never holds arguments or outputs."""

from msgspec import Struct

from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refusal


class FeedEvent(Struct, kw_only=True, omit_defaults=True):
    """One event. `id` resumes the feed after it.

    `type` is `call.<state>`, `call.progress` or `call.late_result`, each with `call`;
    `bus.refused`, with `error`; or `reset` when events were missed.
    """

    id: str = ""
    type: str
    call: Call | None = None
    error: Refusal | None = None
