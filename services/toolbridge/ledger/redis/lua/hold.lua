#!lua flags=allow-oom
-- hold: takes or renews a named lease, or gives it up when `seconds` is 0.
-- Replies: whether the holder has it now.

return each(function(item)
  local key = prefix .. "lease:" .. item.name
  if (redis.call("GET", key) or item.holder) ~= item.holder then
    return reply("false")
  end
  if item.seconds == 0 then
    redis.call("DEL", key)
    return reply("false")
  end
  redis.call("SET", key, item.holder, "PX", ms(item.seconds))
  return reply("true")
end)
