"""A turn's history and results in Pydantic AI's shapes."""

from typing import Any

from pydantic_ai import messages
from pydantic_ai.messages import ModelMessage, ModelMessagesTypeAdapter, ModelRequest, ModelResponse

from toolbridge.agent.answering.formats import Asked, Returned, Said
from toolbridge.agent.observations import Observation
from toolbridge.protocol.calls import Call
from toolbridge.protocol.payloads import encode


class PydanticAiFormat:
    """Pydantic AI's message format. Each request that this class reads has exactly one part."""

    name = "pydantic-ai/1"

    def from_person(self, id: str, said: Observation) -> ModelMessage:
        return ModelRequest([messages.UserPromptPart(content_of(said))])

    def from_model(self, id: str, text: str) -> ModelMessage:
        return ModelResponse([messages.TextPart(text)])

    def call(self, id: str, name: str, call: Call) -> ModelMessage:
        return ModelResponse([messages.ToolCallPart(name, call.arguments, call.id)])

    def result(self, id: str, call_id: str, name: str, outcome: Observation) -> ModelMessage:
        part = messages.ToolReturnPart(
            name, outcome.text, call_id, outcome="failed" if outcome.is_error else "success"
        )
        return ModelRequest([part])

    def read(self, message: ModelMessage) -> Said | Returned:
        if isinstance(message, ModelResponse):
            return Said(message.text or "", list(map(as_asked, message.tool_calls)))
        (part,) = message.parts
        return as_returned(part) if isinstance(part, messages.ToolReturnPart) else Said()

    def dump(self, message: ModelMessage) -> Any:
        (dumped,) = ModelMessagesTypeAdapter.dump_python([message], mode="json")
        return dumped

    def load(self, dumped: Any) -> ModelMessage:
        return ModelMessagesTypeAdapter.validate_json(encode([dumped]))[0]


def as_asked(part: messages.BaseToolCallPart[Any]) -> Asked:
    return Asked(part.tool_call_id, part.tool_name, part.args)


def as_returned(part: messages.BaseToolReturnPart[Any, Any]) -> Returned:
    items = part.content_items(mode="str", wrap_if_error=False)
    text = "\n".join(item for item in items if isinstance(item, str))
    is_error = part.outcome != "success"
    return Returned(part.tool_call_id, text, is_error, isinstance(part.content, str))


def content_of(observation: Observation) -> str | list[messages.UserContent]:
    if not observation.attachments:
        return observation.text
    return [
        part
        if isinstance(part, str)
        else messages.BinaryContent(part.data, media_type=part.mime_type)
        for part in observation.parts()
    ]
