#!lua flags=allow-oom
-- save_activity: stores one process's counts for some steps of time, and notes when counting began.
-- The payloads are the counts. A step's hash expires once it is too old to be read.
-- Replies: how many steps were stored.

return each(function(item)
  redis.call("HSETNX", prefix .. "head", "counted_from", ms_text(now))
  for number, start in ipairs(item.starts) do
    local key = string.format("%sactivity:%d", prefix, start)
    redis.call("HSET", key, item.process, payload(number))
    redis.call("PEXPIREAT", key, ms_text(start + item.kept_seconds))
  end
  return #item.starts
end)
