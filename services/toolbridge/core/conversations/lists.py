"""A user's list of conversations, and what can be done from it: renaming and deleting one."""

import asyncio
import contextlib
import re
from operator import attrgetter

from toolbridge.core.conversations.checks import unknown_conversation
from toolbridge.core.conversations.messages import cancel_calls
from toolbridge.core.conversations.watching import findings_in_shards
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import lists
from toolbridge.ledger.conversations.lists import RELIST_CHANNEL, Relisting
from toolbridge.protocol.conversations import ConversationChange, ConversationInfo, ConversationPage
from toolbridge.protocol.errors import Refused, unless_refused

_CURSOR = re.compile(r"[0-9]{1,16}")
# A list may hold stale ids. If it has many, the page is left short rather than read further.
_READS_PER_PAGE = 5
_GATHER_SECONDS = 0.2


async def list_conversations(
    hub: Hub, user_id: str, cursor: str | None, limit: int
) -> ConversationPage:
    hub.limits.check_ids(user_id=user_id)
    if cursor and not _CURSOR.fullmatch(cursor):
        raise Refused("bad_request", "`cursor` is not one that a page gave")

    async def if_member(conversation_id: str) -> ConversationInfo | None:
        with unless_refused("internal"):  # logged, and the user's others are still listed
            return await lists.read_info(hub.store, conversation_id, user_id)
        return None

    found: list[ConversationInfo] = []
    for _ in range(_READS_PER_PAGE):
        wanted = limit - len(found)
        listed = await lists.read_list(hub.store, user_id, cursor or None, wanted + 1)
        found += filter(None, await asyncio.gather(*(if_member(id) for id, _ in listed[:wanted])))
        cursor = str(listed[wanted - 1][1]) if len(listed) > wanted else None
        if not cursor or len(found) == limit:
            break
    return ConversationPage(sorted(found, key=attrgetter("updated_at"), reverse=True), cursor)


async def describe_conversation(hub: Hub, conversation_id: str) -> ConversationInfo:
    hub.limits.check_ids(conversation_id=conversation_id)
    if info := await lists.read_info(hub.store, conversation_id):
        return info
    raise unknown_conversation()


async def change_conversation(
    hub: Hub, conversation_id: str, change: ConversationChange, user_id: str | None = None
) -> ConversationInfo:
    """Change the title or the agent. With `user_id`, only if that user is a member."""
    hub.limits.check_ids(conversation_id=conversation_id, agent=change.agent)
    return await lists.change(hub.store, conversation_id, change, user_id)


async def delete_conversation(hub: Hub, conversation_id: str, user_id: str | None = None) -> None:
    """Delete a conversation. With `user_id`, only if that user is the only member."""
    hub.limits.check_ids(conversation_id=conversation_id)
    deleted = await lists.delete(hub.store, conversation_id, user_id)
    await cancel_calls(hub, deleted.calls)
    await _update_lists(hub, deleted.relisting)  # now, because it frees the members' quota


async def keep_lists_current(hub: Hub) -> None:
    """Carries each conversation's last update to its members' lists. Run one at a time."""
    done: dict[str, dict[str, str]] = {}

    async def relist(shard: str) -> list[Relisting] | None:
        pages = await lists.relist(hub.store, shard, done.pop(shard, {}))
        for page in pages:
            await _update_lists(hub, page)
        done[shard] = {page.id: page.cursor for page in pages}
        return pages or None

    rounds = findings_in_shards(hub, RELIST_CHANNEL, relist, _GATHER_SECONDS)
    async with contextlib.aclosing(rounds):
        async for _ in rounds:
            pass


async def _update_lists(hub: Hub, relisting: Relisting) -> None:
    async def update(user_id: str) -> None:
        with unless_refused("internal"):
            await lists.update(hub.store, user_id, relisting)

    await asyncio.gather(*map(update, relisting.members))
