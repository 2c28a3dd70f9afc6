"""A turn's history and results in LangChain's shapes."""

from base64 import b64encode
from typing import Any

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    ToolMessage,
    message_chunk_to_message,
    messages_from_dict,
)

from toolbridge.agent.answering.formats import Asked, Returned, Said
from toolbridge.agent.observations import Observation
from toolbridge.protocol.calls import Attachment, Call


class LangChainFormat:
    name = "langchain/1"

    def from_person(self, id: str, said: Observation) -> BaseMessage:
        return HumanMessage(content_of(said), id=id)

    def from_model(self, id: str, text: str) -> BaseMessage:
        return AIMessage(text, id=id)

    def call(self, id: str, name: str, call: Call) -> BaseMessage:
        calls = [{"id": call.id, "name": name, "args": call.arguments}]
        return AIMessage("", id=id, tool_calls=calls)

    def result(self, id: str, call_id: str, name: str, outcome: Observation) -> BaseMessage:
        status = "error" if outcome.is_error else "success"
        return ToolMessage(outcome.text, id=id, tool_call_id=call_id, name=name, status=status)

    def read(self, message: BaseMessage) -> Said | Returned:
        if isinstance(message, ToolMessage):
            is_error, is_text = message.status == "error", isinstance(message.content, str)
            return Returned(message.tool_call_id, str(message.text), is_error, is_text)
        if not isinstance(message, AIMessage):
            return Said()
        # Providers are sent the calls with malformed arguments too, and want a result for each.
        calls: list[Any] = [*message.tool_calls, *message.invalid_tool_calls]
        asked = [Asked(each["id"] or "", each["name"] or "", each["args"]) for each in calls]
        return Said(str(message.text), asked)

    def dump(self, message: BaseMessage) -> Any:
        # An artifact is for the program. It is never sent to the model.
        return message_chunk_to_message(message).model_dump(mode="json", exclude={"artifact"})

    def load(self, dumped: Any) -> BaseMessage:
        return messages_from_dict([{"type": dumped["type"], "data": dumped}])[0]


def content_of(observation: Observation) -> str | list[Any]:
    return list(map(_block, observation.parts())) if observation.attachments else observation.text


def _block(part: str | Attachment) -> dict[str, str]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    kind = part.mime_type.partition("/")[0]
    return {
        "type": kind if kind in ("image", "audio", "video") else "file",
        "base64": b64encode(part.data).decode(),
        "mime_type": part.mime_type,
    }
