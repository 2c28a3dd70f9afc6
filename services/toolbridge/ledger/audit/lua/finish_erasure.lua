#!lua flags=allow-oom
-- finish_erasure: removes a request that the database has carried out, unless it was made again since.
-- Replies: null.
-- include: _buffer

return each(function(user_id, up_to)
  if tonumber(redis.call("ZSCORE", erasures_key(), user_id) or 0) <= up_to then
    redis.call("ZREM", erasures_key(), user_id)
  end
  return reply("null")
end)
