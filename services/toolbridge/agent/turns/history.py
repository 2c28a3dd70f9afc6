"""A conversation and its calls as a model is shown them."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from msgspec import Struct

from toolbridge.agent.observations import Observation, observe
from toolbridge.agent.shown_files import Contents, with_names
from toolbridge.protocol.calls import Call
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.payloads import to_value
from toolbridge.protocol.turns import History


class CallResult(Struct, frozen=True, omit_defaults=True):
    """What came of a call so far, for code (`output`) and for a model (`text`)."""

    call: Call
    _shown: Call | None = None  # the call with its chunks as its output

    @property
    def output(self) -> Any:
        """The tool's output; None unless the call has completed."""
        return self.call.output

    @property
    def is_error(self) -> bool:
        return self.call.error is not None

    @property
    def text(self) -> str:
        """The output, a note on a call that nobody waits for, or an error and what it means."""
        return self._observe().text

    def _observe(self) -> Observation:
        return observe(self._shown or self.call)


class Message(Struct, frozen=True, kw_only=True):
    """One message of a history.

    An `assistant` message with a `call` is always followed by the `tool` message with its `result`.
    A reply has the `data` that its turn remembered, if that had the same sender and agent.
    """

    id: str
    role: Literal["user", "assistant", "tool"]
    text: str = ""
    user_id: str | None = None
    call: Call | None = None
    result: CallResult | None = None
    files: tuple[FileInfo, ...] = ()
    data: Any = None


async def people_as_shown(
    history: list[Message], read: Callable[[FileInfo], Awaitable[bytes]]
) -> dict[str, Observation]:
    """People's messages as a model is shown them, by id.

    The latest messages are the first to get their files included as content.
    """
    contents = Contents(read)
    return {
        said.id: Observation(
            with_names(said.text, said.files), False, await contents.of(said.files)
        )
        for said in reversed(history)
        if said.role == "user"
    }


def as_messages(history: History) -> list[Message]:
    messages = []
    for item in history.items:
        if call := item.call:
            result = CallResult(call)
            messages += [
                Message(id=f"{call.id}-call", role="assistant", call=call),
                Message(id=f"{call.id}-result", role="tool", text=result.text, result=result),
            ]
        elif (said := item.message) and (said.text or item.data or said.role == "user"):
            messages.append(
                Message(
                    id=said.id,
                    role=said.role,
                    text=said.text,
                    user_id=said.user_id,
                    files=said.files or (),
                    data=to_value(item.data) if item.data else None,
                )
            )
    return messages
