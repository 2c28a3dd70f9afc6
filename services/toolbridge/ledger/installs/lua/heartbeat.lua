#!lua flags=allow-oom
-- heartbeat: keeps a process's connections in this shard registered.
-- Replies: null if their number is as the process expects, else the ones that are registered.
-- include: _installs

return each(function(item)
  local key = process_key(item.process)
  local count = redis.call("HLEN", key)
  if count > 0 then
    keep_process_alive(item.process, item.process_lifetime)
  end
  if count == item.expected then
    return reply("null")
  end
  return reply(count > 0 and cjson.encode(redis.call("HKEYS", key)) or "[]")
end)
