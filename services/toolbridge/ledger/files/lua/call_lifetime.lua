#!lua flags=no-writes
-- call_lifetime: how many seconds a call is kept yet, at least; 0 if it is gone.
-- include: calls/_record

return each(function(call_id)
  local left = redis.call("PTTL", call_key(call_id))
  spend(1000)
  return reply(left == -1 and limits.call_retention or math.max(0, left / 1000))
end)
