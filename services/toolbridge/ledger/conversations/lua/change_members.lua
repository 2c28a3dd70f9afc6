#!lua flags=allow-oom
-- change_members: adds or removes a page of a conversation's members.
-- A conversation that this creates is listed at once, unless it `awaits_message`.
-- include: _shard _conversations

return each(function(item)
  local is_new = item.add and not last_of(item.conversation_id)
  add_members(item.conversation_id, item.add)
  if is_new and not item.awaits_message then
    ask_to_relist(item.conversation_id, now_us + item_at)
  end
  if item.remove then
    redis.call("SREM", key_of("members", item.conversation_id), unpack(item.remove))
    spend(500 * #item.remove)
  end
  return reply("null")
end)
