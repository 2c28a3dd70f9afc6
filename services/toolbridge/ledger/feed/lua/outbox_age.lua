#!lua flags=no-writes
-- outbox_age: how long the oldest change has waited for the relay.
-- Replies: seconds, or 0 if none waits.
-- include: bus/_streams

return each(function(item)
  local oldest = redis.call("XRANGE", item.outbox, "-", "+", "COUNT", 1)[1]
  return reply(oldest and math.max(0, now - time_of(oldest[1])) or 0)
end)
