"""The bus's shapes for FastStream's AsyncAPI document, which pydantic writes."""

from typing import Any

import msgspec

from toolbridge.protocol import events


# msgspec cannot write out a default that is raw JSON, so these give such fields their real types.
class ChatMessage(events.ChatMessage, kw_only=True):
    files: list[str] = []  # type: ignore[assignment]  # noqa: RUF012
    agent: str | None = None  # type: ignore[assignment]
    page_id: str | None = None  # type: ignore[assignment]
    context: Any = None


class MessageNew(events.MessageNew, kw_only=True):
    message: ChatMessage


class Invocation(events.Invocation, kw_only=True):
    args: Any = None


def event_schema() -> dict[str, Any]:
    return json_schema(MessageNew | Invocation)


def json_schema(shape: Any) -> dict[str, Any]:
    """A shape's schema with references inlined, since pydantic fails on those of others."""
    (root,), named = msgspec.json.schema_components([shape], ref_template="{name}")

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(inlined, node))
        if not isinstance(node, dict):
            return node
        node = named.get(node.get("$ref", ""), {}) | node
        return {k: inlined(v) for k, v in node.items() if k not in ("$ref", "discriminator")}

    return dict(inlined(root))
