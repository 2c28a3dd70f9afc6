#!lua flags=allow-oom
-- settle_wake: forgets a wake that was delivered, or makes it due again after `retry_in` seconds.
-- Does nothing if the call has been watched anew, or taken by another sender, since.

return each(function(item)
  local queue = prefix .. "wakes"
  if tonumber(redis.call("ZSCORE", queue, item.call_id) or 0) ~= item.held_until then
    return reply("null")
  end
  if item.retry_in then
    redis.call("ZADD", queue, ms(now + item.retry_in), item.call_id)
  else
    redis.call("ZREM", queue, item.call_id)
    redis.call("HDEL", prefix .. "wake-attempts", item.call_id)
  end
  return reply("null")
end)
