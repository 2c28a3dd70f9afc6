"""Which install sent the message that a call is in reply to."""

from toolbridge.ledger.conversations import records, senders
from toolbridge.ledger.conversations.records import RouteItem
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused


async def install_that_sent(
    store: Store, user_id: str, conversation_id: str | None, message_id: str
) -> str:
    """Find the install. Refuses a message that is unknown, has no install, or is another user's."""
    if conversation_id is None:
        install_id: str | None = await senders.find_sender(store, user_id, message_id)
    else:
        item = RouteItem(conversation_id=conversation_id, reply_to=message_id)
        sender = await records.route(store, item)
        install_id = sender.install_id if sender.user_id == user_id else None
    if not install_id:
        raise Refused("no_target", f"`reply_to` names no message from an install of {user_id!r}")
    return install_id
