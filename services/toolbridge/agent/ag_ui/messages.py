"""A turn's history, tools and results in AG-UI's shapes."""

from base64 import b64encode

from ag_ui import core as ag

from toolbridge.agent.ag_ui.ids import new_id
from toolbridge.agent.observations import Observation
from toolbridge.agent.offering import name_in_history
from toolbridge.agent.turns.history import Message
from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tool_formats import description_for_model, parameters_for_model
from toolbridge.protocol.tools import Tool


def as_tool(name: str, tool: Tool) -> ag.Tool:
    description = description_for_model(tool)
    return ag.Tool(name=name, description=description, parameters=parameters_for_model(tool))


def as_message(message: Message, tools: list[Tool], said: dict[str, Observation]) -> ag.Message:
    if call := message.call:
        name = name_in_history(call.tool, tools)
        function = ag.FunctionCall(name=name, arguments=encode(call.arguments).decode())
        calls = [ag.ToolCall(id=call.id, function=function)]
        return ag.AssistantMessage(id=message.id, tool_calls=calls)
    if result := message.result:
        return as_result(result.call.id, Observation(result.text, result.is_error), message.id)
    if message.role == "user":
        return ag.UserMessage(id=message.id, content=_content_of(said[message.id]))
    return ag.AssistantMessage(id=message.id, content=message.text)


def as_result(call_id: str, observation: Observation, id: str | None = None) -> ag.ToolMessage:
    """An error is in `content` too, because many agents show their model nothing else."""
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
