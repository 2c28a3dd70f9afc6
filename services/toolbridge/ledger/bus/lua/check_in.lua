#!lua flags=allow-oom
-- check_in: a stream's reader shows that it is alive, and makes its group if that is missing.
-- Replies: {count, oldest} of the entries that were read but not acknowledged.
-- include: _streams

local ALIVE_SECONDS = 5

return each(function(item)
  local pending = redis.pcall("XPENDING", item.stream, GROUP)
  if pending.err then
    -- At 0, so that what was published before any backend ran is handled too.
    redis.call("XGROUP", "CREATE", item.stream, GROUP, "0", "MKSTREAM")
  end
  redis.call("SET", prefix .. "is-read", "", "PX", ms(ALIVE_SECONDS))
  return reply(cjson.encode({ count = pending[1] or 0, oldest = pending[2] or nil }))
end)
