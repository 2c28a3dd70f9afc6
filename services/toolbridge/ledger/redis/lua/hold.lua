#!lua flags=allow-oom
-- hold: takes or renews a named lease, or gives it up when `seconds` is 0.
-- With `channels`, each holder subscribes to that prefix and its name, and one that does not is dead.
-- Replies: whether the holder has it now.

return each(function(item)
  local key = prefix .. "lease:" .. item.name
  local holder = redis.call("GET", key)
  if holder and holder ~= item.holder then
    local listeners = item.channels and redis.pcall("PUBSUB", "NUMSUB", item.channels .. holder)[2]
    if listeners ~= 0 then
      return reply("false")
    end
  end
  if item.seconds == 0 then
    redis.call("DEL", key)
    return reply("false")
  end
  redis.call("SET", key, item.holder, "PX", ms(item.seconds))
  return reply("true")
end)
