#!lua flags=allow-oom
-- note: a message has changed: a call changed, or its turn began, went on or ended.
-- A change that brings neither a call nor a turn counts only for a message that is known.
-- include: _messages

return each(function(item)
  local key = message_key(item.name)
  if item.call_id then
    redis.call("HSET", key, "call:" .. item.call_id, 1)
  elseif item.turn then
    redis.call("HSET", key, "turn", item.turn)
  elseif redis.call("EXISTS", key) == 0 then
    return reply("null")
  end
  if item.started then
    redis.call("HSET", key, "started", item.started)
  end
  note_change(item.name)
  return reply("null")
end)
