"""Takes a message's context and agent from fields that a client may send for other reasons.

A message is therefore never refused because of either.
"""

from msgspec import Raw
from msgspec.structs import replace

from toolbridge.core.conversations.checks import checked_context, may_device_name
from toolbridge.core.conversations.messages import post_message
from toolbridge.core.files.access import Who
from toolbridge.core.hub import Hub
from toolbridge.protocol.conversations import NewMessage, Posted
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.keys import ROOT
from toolbridge.protocol.payloads import NULL
from toolbridge.runtime.log import log


def is_empty(value: Raw) -> bool:
    return len(value) < 64 and b"".join(bytes(value).split()) in (b"null", b"{}", b"[]", b'""')


def may_name(hub: Hub, agent: str) -> bool:
    return 0 < len(agent) <= hub.limits.max_id_chars and may_device_name(hub.policy, agent)


def allowed_agent(hub: Hub, agent: str | None) -> str | None:
    """The agent's name if devices may choose it. Otherwise None, which means the default agent."""
    if agent and may_name(hub, agent):
        return agent
    if agent:
        log.warning("agent_ignored", agent=agent[:64], cause="it is not in --device-agents")
    return None


def problem_with_context(hub: Hub, context: Raw) -> Refused | None:
    try:
        checked_context(hub.limits, context)
    except Refused as refusal:
        return _left_out(refusal)
    return None


async def post_despite_context(
    hub: Hub, conversation_id: str, message: NewMessage, sender: Who = ROOT
) -> tuple[Posted, Refused | None]:
    """Post a message, if need be without its context. Also returns why that was left out."""
    problem = None
    if not is_empty(message.context):
        try:
            return await post_message(hub, conversation_id, message, sender=sender), None
        except Refused as refusal:
            if refusal.code == "quota_exceeded":
                problem = _left_out(refusal)
            elif not (problem := problem_with_context(hub, message.context)):
                raise
    bare = replace(message, context=NULL)
    return await post_message(hub, conversation_id, bare, sender=sender), problem


def _left_out(refusal: Refused) -> Refused:
    log.warning("context_left_out", code=refusal.code)  # its message could quote the context
    return refusal
