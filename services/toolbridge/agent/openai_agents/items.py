"""A turn's history and results as items of OpenAI's Responses API, the SDK's one format."""

import re
from base64 import b64encode
from mimetypes import guess_extension
from typing import Any

from agents import ToolOutputFileContent, ToolOutputImage, ToolOutputText
from pydantic_core import to_json, to_jsonable_python

from toolbridge.agent.answering.formats import Asked, Returned, Said
from toolbridge.agent.observations import Observation
from toolbridge.protocol.calls import Attachment, Call
from toolbridge.protocol.payloads import encode

Item = dict[str, Any]

# The calls that the SDK runs. Each is answered by an item of the type `TYPE_output`.
LOCAL_CALLS = (
    "function_call",
    "custom_tool_call",
    "computer_call",
    "shell_call",
    "local_shell_call",
    "apply_patch_call",
)
# The SDK does not mark a failure. This is how it words an exception, and an unknown tool.
_FAILURE = re.compile(r"An error occurred while running the tool\.|Tool '.*' not found\.$")


class OpenAiAgentsFormat:
    """A message is one result, or all items of one response: OpenAI refuses a part of one."""

    name = "openai-agents/1"

    def from_person(self, id: str, said: Observation) -> list[Item]:
        content = list(map(_content, said.parts())) if said.attachments else said.text
        return [{"role": "user", "content": content}]

    def from_model(self, id: str, text: str) -> list[Item]:
        return [{"role": "assistant", "content": text}]

    def call(self, id: str, name: str, call: Call) -> list[Item]:
        return [function_call(call.id, name, encode(call.arguments).decode())]

    def result(self, id: str, call_id: str, name: str, outcome: Observation) -> list[Item]:
        return [{"type": "function_call_output", "call_id": call_id, "output": outcome.text}]

    def read(self, message: list[Item]) -> Said | Returned:
        if len(message) == 1 and is_result(message[0]):
            return as_returned(message[0])
        answered = {item["call_id"] for item in message if is_result(item)}  # by the provider
        calls = [each for each in message if is_call(each) and each["call_id"] not in answered]
        texts = (text_of(item["content"]) for item in message if item.get("type") == "message")
        return Said("\n\n".join(texts), list(map(as_asked, calls)))

    def dump(self, message: list[Item]) -> Any:
        return to_jsonable_python(message)

    def load(self, dumped: Any) -> list[Item]:
        if not all(isinstance(item["type"], str) for item in dumped):
            raise ValueError("These are not items.")
        return list(dumped)


def is_call(item: Item) -> bool:
    return item.get("type") in LOCAL_CALLS


def is_result(item: Item) -> bool:
    kind = item.get("type") or ""
    return kind.endswith("_output") and kind.removesuffix("_output") in LOCAL_CALLS


def function_call(id: str, name: str, arguments: str) -> Item:
    return {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}


def as_asked(item: Item) -> Asked:
    name = item.get("name") or item["type"].removesuffix("_call")
    arguments = item.get("arguments") or item.get("action") or item.get("input")
    return Asked(item.get("call_id") or item["id"], name, arguments)


def as_returned(item: Item) -> Returned:
    output = item.get("output") or ""
    text = text_of(output) if isinstance(output, str | list) else to_json(output).decode()
    is_error = item.get("status") == "failed" or bool(_FAILURE.match(text))
    return Returned(item.get("call_id") or item["id"], text, is_error, isinstance(output, str))


def text_of(content: str | list[Item]) -> str:
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)


def output_of(observation: Observation) -> Any:
    """What a function tool returns."""
    if not observation.attachments:
        return observation.text
    return list(map(_output_part, observation.parts()))


def _output_part(
    part: str | Attachment,
) -> ToolOutputText | ToolOutputImage | ToolOutputFileContent:
    if isinstance(part, str):
        return ToolOutputText(text=part)
    url = f"data:{part.mime_type};base64,{b64encode(part.data).decode()}"
    if part.mime_type.startswith("image/"):
        return ToolOutputImage(image_url=url, detail="auto")
    name = f"attachment{guess_extension(part.mime_type) or ''}"  # OpenAI requires one
    return ToolOutputFileContent(file_data=url, filename=name)


def _content(part: str | Attachment) -> Item:
    output = _output_part(part)
    return output.model_dump(exclude_none=True) | {"type": f"input_{output.type}"}
