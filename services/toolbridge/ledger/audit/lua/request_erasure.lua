#!lua flags=allow-oom
-- request_erasure: asks the trail's writer to delete a user's records up to a millisecond.
-- Replies: null.
-- include: _buffer

return each(function(user_id, up_to)
  redis.call("ZADD", erasures_key(), "GT", string.format("%d", up_to), user_id)
  return reply("null")
end)
