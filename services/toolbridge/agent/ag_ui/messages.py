"""A turn's history, tools and results in AG-UI's shapes."""

from base64 import b64encode
from typing import Any

from ag_ui import core as ag
from pydantic import TypeAdapter

from toolbridge.agent.ag_ui.ids import new_id
from toolbridge.agent.answering.formats import Asked, Returned, Said
from toolbridge.agent.observations import Observation
from toolbridge.protocol.calls import Attachment, Call
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tool_formats import description_for_model, parameters_for_model
from toolbridge.protocol.tools import Tool

_MESSAGES: TypeAdapter[ag.Message] = TypeAdapter(ag.Message)


def as_tool(name: str, tool: Tool) -> ag.Tool:
    description = description_for_model(tool)
    return ag.Tool(name=name, description=description, parameters=parameters_for_model(tool))


class AgUiFormat:
    name = "ag-ui/1"

    def from_person(self, id: str, said: Observation) -> ag.Message:
        return ag.UserMessage(id=id, content=_content_of(said))

    def from_model(self, id: str, text: str) -> ag.Message:
        return ag.AssistantMessage(id=id, content=text)

    def call(self, id: str, name: str, call: Call) -> ag.Message:
        function = ag.FunctionCall(name=name, arguments=encode(call.arguments).decode())
        return ag.AssistantMessage(id=id, tool_calls=[ag.ToolCall(id=call.id, function=function)])

    def result(self, id: str, call_id: str, name: str, outcome: Observation) -> ag.Message:
        return as_result(call_id, outcome, id)

    def read(self, message: ag.Message) -> Said | Returned:
        if isinstance(message, ag.ToolMessage):
            return as_returned(message)
        if isinstance(message, ag.AssistantMessage):
            return Said(message.content or "", list(map(as_asked, message.tool_calls or ())))
        return Said(belongs_to_next=isinstance(message, ag.ReasoningMessage))

    def dump(self, message: ag.Message) -> Any:
        return message.model_dump(mode="json", by_alias=True, exclude_none=True)

    def load(self, dumped: Any) -> ag.Message:
        return _MESSAGES.validate_python(dumped)


def as_asked(call: ag.ToolCall) -> Asked:
    return Asked(call.id, call.function.name, call.function.arguments)


def as_returned(result: ag.ToolMessage) -> Returned:
    content = result.content
    is_only_text = isinstance(content, str) and not result.encrypted_value
    if not isinstance(content, str):
        content = "\n".join(part.text for part in content if isinstance(part, ag.TextPart))
    return Returned(result.tool_call_id, content, bool(result.error), is_only_text)


def as_result(call_id: str, observation: Observation, id: str | None = None) -> ag.ToolMessage:
    """A result as a tool message.

    An error is in `content` too, because many agents show their model nothing else.
    """
    return ag.ToolMessage(
        id=id or new_id(),
        tool_call_id=call_id,
        content=_content_of(observation),
        error=observation.text if observation.is_error else None,
    )


def _content_of(observation: Observation) -> str | list[ag.ContentPart]:
    return list(map(_as_part, observation.parts())) if observation.attachments else observation.text


def _as_part(file: str | Attachment) -> ag.ContentPart:
    if isinstance(file, str):
        return ag.TextPart(text=file)
    source = ag.DataSource(value=b64encode(file.data).decode(), mime_type=file.mime_type)
    match file.mime_type.partition("/")[0]:
        case "image":
            return ag.ImagePart(source=source)
        case "audio":
            return ag.AudioPart(source=source)
        case "video":
            return ag.VideoPart(source=source)
    return ag.DocumentPart(source=source)
