#!lua flags=allow-oom
-- count: changes a counter that lasts a minute from its first use.
-- Replies: false, and counts nothing, if that would take it past `most`.

return each(function(name, change, most)
  local key = prefix .. "pairing-tries:" .. name
  local count = tonumber(redis.call("GET", key) or 0) + change
  if count > most then
    return reply(false)
  elseif count > 0 then
    redis.call("SET", key, count, "KEEPTTL")
    redis.call("EXPIRE", key, 60, "NX")
  else
    redis.call("DEL", key)
  end
  return reply(true)
end)
