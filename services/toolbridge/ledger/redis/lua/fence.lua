#!lua flags=allow-oom
-- fence: a write for WAIT to wait for. WAIT covers only what this connection wrote, and a
-- repeated request may write nothing while its first write has reached no replica.

return each(function()
  redis.call("SET", prefix .. "fence", "", "PX", 1000)
  return reply("null")
end)
