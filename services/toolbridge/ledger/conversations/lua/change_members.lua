#!lua flags=allow-oom
-- change_members: adds or removes a page of a conversation's members.
-- include: _shard _conversations

return each(function(item)
  add_members(item.conversation_id, item.add)
  if item.remove then
    redis.call("SREM", key_of("members", item.conversation_id), unpack(item.remove))
    spend(500 * #item.remove)
  end
  return reply("null")
end)
