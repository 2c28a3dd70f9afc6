#!lua flags=allow-oom
-- watch_wake: has a waiting call looked at after `delay` seconds, in case it needs a wake.
-- There is at most one entry per call, and `take_wakes` drops it once the call stops waiting.

return each(function(item)
  redis.call("ZADD", prefix .. "wakes", ms(now + item.delay), item.call_id)
  redis.call("HDEL", prefix .. "wake-attempts", item.call_id)
  return reply("null")
end)
