"""The device protocol: JSON frames, named by `type`."""

from typing import Annotated, Literal, Self

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from toolbridge.protocol.broken_frames import members_at_the_ends
from toolbridge.protocol.calls import Attachment, Call
from toolbridge.protocol.chunks import MAX_CHUNKS_PER_FRAME, MAX_SEQ
from toolbridge.protocol.conversations import ConversationInfo, Entry, PageSize, Title
from toolbridge.protocol.errors import AnyRefusalCode, Refusal, RefusalCode, Refused, TokenExpired
from toolbridge.protocol.files import FileIds
from toolbridge.protocol.limits import Limits, clip
from toolbridge.protocol.payloads import NULL, encode, parse, read_as
from toolbridge.protocol.tools import Grant, Rejection

PROTOCOL_VERSION = 1
# The API level that this release understands. A peer that states no level is at level 1.
API_LEVEL = 2

MAX_SLOTS = 10_000

CLOSE_UNAUTHORIZED = 4401  # do not come back with this token
CLOSE_TOKEN_EXPIRED = 4408  # come back with a new token

INSTALL_HEADER = "toolbridge-install-id"  # as `install_id` in `hello`, percent-encoded

Ref = Annotated[str, Meta(max_length=256)] | int | float | None
Decision = Literal["allow_once", "allow_always", "deny"]


class Frame(Struct, kw_only=True, omit_defaults=True, tag_field="type", gc=False):
    """A device may put any `ref` on a frame; the reply repeats it."""

    ref: Ref = None


class Hello(Frame, tag="hello", kw_only=True):
    """Opens a connection. Without `tools` it declares nothing; `[]` declares that it has none."""

    protocol: int
    api: int = 1
    token: str = ""
    install_id: str | None = None  # names the install if an outside issuer's token does not
    tools: list[Raw] | None = None  # raw, so that one bad declaration does not spoil the others
    page_id: str | None = None  # owns the tools whose `scope` is `page`


class Declare(Frame, tag="tools", kw_only=True):
    """Replaces this connection's whole set of tools."""

    tools: list[Raw]


class Claim(Frame, tag="claim", kw_only=True):
    """Asks for the right to start a call."""

    call_id: str
    claim_id: str
    replaces: str | None = None


class Ready(Frame, tag="ready", kw_only=True):
    """Asks for idempotent calls as `grant` frames, while this connection holds under `slots`."""

    slots: Annotated[int, Meta(ge=0, le=MAX_SLOTS)]


class ReportProgress(Frame, tag="progress", kw_only=True):
    """Renews a claim's lease, and may say how far the tool is."""

    call_id: str
    claim_id: str
    message: str | None = None
    fraction: Annotated[float, Meta(ge=0, le=1)] | None = None


class SendChunk(Frame, tag="chunk", kw_only=True):
    """Adds `data` to the call's stream as number `seq`, then each of `more`. Renews the lease."""

    call_id: str
    claim_id: str
    seq: Annotated[int, Meta(ge=1, le=MAX_SEQ)]
    data: Raw
    more: Annotated[tuple[Raw, ...], Meta(max_length=MAX_CHUNKS_PER_FRAME - 1)] = ()


class ReportedError(Struct, omit_defaults=True):
    """A device's failure. A code that a device may not give counts as `tool_error`."""

    message: str = ""
    code: str | None = None


class Result(Frame, tag="result", kw_only=True):
    """Ends a claimed call with its output, or with an error."""

    call_id: str
    claim_id: str
    output: Raw = NULL
    error: ReportedError | None = None
    summary: str | None = None
    chunk_count: Annotated[int, Meta(ge=0, le=MAX_SEQ)] | None = None  # refused if any is missing
    attachments: tuple[Attachment, ...] = ()
    files: FileIds = ()


class Decide(Frame, tag="consent", kw_only=True):
    """The person's answer to a consent prompt. The first one wins."""

    call_id: str
    decision: Decision
    reason: str | None = None  # why it is denied; becomes the call's error message


class ListGrants(Frame, tag="grants", kw_only=True):
    """Asks for this install's grants."""


class WithdrawGrant(Frame, tag="withdraw_grant", kw_only=True):
    """Withdraws this install's grants for a tool."""

    tool: str


class SignOut(Frame, tag="sign_out", kw_only=True):
    """Revokes this install."""


class Ping(Frame, tag="ping", kw_only=True):
    """Asks whether the connection is alive, and what the limits are now."""


class SendMessage(Frame, tag="message", kw_only=True):
    """A chat message from the person. Sending the same `id` again changes nothing."""

    conversation_id: str
    id: str
    text: str
    files: FileIds = ()
    context: Raw = NULL
    agent: str | None = None
    page_id: str | None = None  # without it, the connection's


class Follow(Frame, tag="follow", kw_only=True):
    """Asks for a conversation's entries with `seq` above `after`, and for those still to come."""

    conversation_id: str
    after: Annotated[int, Meta(ge=0)] = 0


class Unfollow(Frame, tag="unfollow", kw_only=True):
    """Stops a conversation's entries on this connection."""

    conversation_id: str


class StopTurn(Frame, tag="stop", kw_only=True):
    """Stops the conversation's current turn and cancels its blocking calls.

    With the same `stop_id` it can be sent again, and does not stop the next turn.
    """

    conversation_id: str
    stop_id: str | None = None


class ListConversations(Frame, tag="conversations", kw_only=True):
    """Asks for a page of the user's conversations, the latest first."""

    cursor: str | None = None
    limit: PageSize = 50


class RenameConversation(Frame, tag="rename_conversation", kw_only=True):
    """Gives a conversation another title, for every member."""

    conversation_id: str
    title: Title


class DeleteConversation(Frame, tag="delete_conversation", kw_only=True):
    """Deletes a conversation whose only member is this user."""

    conversation_id: str


class Regenerate(Frame, tag="regenerate", kw_only=True):
    """Has the last message, which must be this user's, answered anew. Once for each `id`."""

    conversation_id: str
    id: str


ChatFrame = (
    SendMessage
    | Follow
    | Unfollow
    | StopTurn
    | ListConversations
    | RenameConversation
    | DeleteConversation
    | Regenerate
)
DeviceFrame = (
    Hello
    | Declare
    | Claim
    | Ready
    | ReportProgress
    | SendChunk
    | Result
    | Decide
    | ListGrants
    | WithdrawGrant
    | SignOut
    | Ping
    | ChatFrame
)


class Welcome(Frame, tag="welcome", kw_only=True):
    """Answers `hello`. A `call` frame follows for each open call."""

    user_id: str
    install_id: str
    limits: Limits
    rejected: list[Rejection]
    api: int = 1


class Ok(Frame, tag="ok", kw_only=True):
    """The frame was accepted."""

    lease_ms: int | None = None  # to `claim`, `progress` and `chunk`
    duplicate: bool = False  # to a repeated `chunk`, `result`, `consent`, `message` or `regenerate`
    rejected: list[Rejection] | None = None  # to `tools`
    grants: list[Grant] | None = None  # to `grants`
    seq: int | None = None  # to `message`: its number; to `follow`: the newest number
    limits: Limits | None = None  # to `ping`
    conversations: list[ConversationInfo] | None = None  # to `conversations`
    cursor: str | UnsetType | None = UNSET  # to `conversations`
    conversation: ConversationInfo | None = None  # to `rename_conversation`
    reply_id: str | None = None  # to `regenerate`


class RefusedFrame(Frame, tag="refused", kw_only=True):
    """The frame was refused. `token_expired` marks an `unauthorized` that a newer token cures."""

    code: AnyRefusalCode
    message: str
    token_expired: bool = False

    @classmethod
    def of(cls, error: Refused, ref: Ref = None) -> Self:
        expired = isinstance(error, TokenExpired)
        return cls(ref=ref, code=error.code, message=clip(error.message), token_expired=expired)

    def as_error(self) -> Refused:
        return Refusal(self.code, self.message, self.token_expired).as_error()


class CallFrame(Frame, tag="call", kw_only=True):
    """One of the install's calls appeared or changed. The highest `revision` counts."""

    call: Call


class GrantFrame(Frame, tag="grant", kw_only=True):
    """An idempotent call that has been claimed for this connection already."""

    call: Call
    claim_id: str
    lease_ms: int


class Receiving(Frame, tag="receiving", kw_only=True):
    """The device's frames are arriving slowly, which is why they have had no reply yet."""


class EntryFrame(Frame, tag="entry", kw_only=True):
    """The next entry of a followed conversation."""

    conversation_id: str
    entry: Entry


Reply = Ok | RefusedFrame
BackendFrame = Welcome | Ok | RefusedFrame | CallFrame | GrantFrame | Receiving | EntryFrame

DEVICE_FRAMES: msgspec.json.Decoder[DeviceFrame] = msgspec.json.Decoder(DeviceFrame)
BACKEND_FRAMES: msgspec.json.Decoder[BackendFrame] = msgspec.json.Decoder(BackendFrame)


class _AnyFrame(Struct):
    ref: Ref = None


def close_code_for(code: RefusalCode) -> int:
    """How a socket is closed after a refusal that ends it."""
    if code == "unauthorized":
        return CLOSE_UNAUTHORIZED
    if code == "internal":
        return 1011
    return 1013 if code in ("unavailable", "rate_limited") else 1008  # try later; policy violation


def read_device_frame(data: bytes | str) -> DeviceFrame:
    """A result that is not JSON is read as its call's failure: a repeat would be no better."""
    try:
        return parse(DEVICE_FRAMES, data)
    except Refused as refusal:
        if read_as(data, Raw) is not None:
            raise
        code = "too_large" if refusal.code == "too_large" else "invalid_output"
        error = ReportedError(f"The device's result cannot be read: {refusal.message}", code)
        members = members_at_the_ends(data)
        kept = {name: members.get(name) for name in ("type", "ref", "call_id", "claim_id")}
        if result := read_as(encode({**kept, "error": error}), Result):
            return result
        raise


def ref_of(data: bytes | str) -> Ref:
    """The `ref` of a frame that did not decode, so that its refusal can still be matched."""
    frame = read_as(data, _AnyFrame) or read_as(encode(members_at_the_ends(data)), _AnyFrame)
    return frame.ref if frame else None
