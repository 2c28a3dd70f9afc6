#!lua flags=allow-oom
-- members: adds and removes a conversation's members, if any are named.
-- Replies: {id, members, last}, or null if there is no such conversation.
-- include: _conversations

return each(function(item)
  local id = item.conversation_id
  add_members(id, item.add)
  for _, user_id in ipairs(item.remove or {}) do
    redis.call("SREM", key_of("members", id), user_id)
  end
  if not last_of(id) then
    return reply("null")
  end
  local members = redis.call("SMEMBERS", key_of("members", id))
  for i, user_id in ipairs(members) do
    members[i] = cjson.encode(user_id)
  end
  return reply('{"id":' .. cjson.encode(id) .. ',"last":' .. last_of(id) .. ',"members":' .. json_list(members) .. "}")
end)
