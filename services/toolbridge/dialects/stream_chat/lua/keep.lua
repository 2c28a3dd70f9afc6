#!lua flags=allow-oom
-- keep: saves what was written to a held message, and keeps others off for `seconds`.
-- With `releases` the hold ends: the message is next due when it changes, or after `again_in`.
-- Replies: whether the message was still held.
-- include: _messages

return each(function(item)
  local key = message_key(item.name)
  local stored = redis.call("HMGET", key, "holder", "version")
  if stored[1] ~= item.holder then
    -- A writer that was paused past its hold may have written over its successor's work.
    if item.releases and stored[2] then
      redis.call("HINCRBY", key, "repairs", 1)
      note_change(item.name)
    end
    return reply("false")
  end

  redis.call("HSET", key, "written", item.written, "not_before", now + item.seconds)
  for _, call_id in ipairs(item.done_with or {}) do
    redis.call("HDEL", key, "call:" .. call_id)
  end
  spend(5000 + 1000 * #(item.done_with or {}))
  if not item.releases or tonumber(stored[2]) ~= item.version then
    write_at(item.name, now + item.seconds)
  elseif item.again_in then
    write_at(item.name, now + math.max(item.seconds, item.again_in))
  else
    redis.call("ZREM", prefix .. "due", item.name)
  end
  return reply("true")
end)
